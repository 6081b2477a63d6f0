import { useState, type ReactElement } from 'react';
import { pupilsListOf } from '../draft/draft';
import { GroupPicker } from '../groups/GroupPicker';
import { draftForGroup, hasTiers, labelsOf } from '../groups/groups';
import { QR_LIMIT } from '../share/reach';
import { Way } from '../share/Way';
import { PrintWays } from '../sheets/PrintWays';
import type { ShownWeek } from './useWeeks';
import { draftOfPlanned } from './week';
import type { PlanShow } from './Weeks';

type Props = { week: ShownWeek; onShow: (show: PlanShow) => void };

/** A planned week's board, QR code and sheets, so that teaching it does not mean changing it. */
export function WeekWays({ week, onShow }: Props): ReactElement {
  const { id, given, isReady } = week;
  const draft = draftOfPlanned(week);
  const labels = labelsOf(draft);
  const [picked, pick] = useState('');
  const group = labels.find((label) => label === picked) ?? labels[0];
  const link = given.find((each) => each.group === group)?.link;
  return (
    <div className="plan-ways">
      <GroupPicker label="Show or print for" labels={labels} group={group} onPick={pick} />
      <PrintWays
        list={pupilsListOf(draftForGroup(draft, group))}
        hasTiers={hasTiers(draft)}
        onShow={(kind) =>
          onShow(kind === 'slips' ? { kind, id } : { kind: 'stage', id, group, show: { kind } })
        }
      >
        {isReady && link && link.length <= QR_LIMIT && (
          <Way title="QR code" about="The link, for pupils to scan from the board.">
            <button
              type="button"
              className="pill"
              onClick={() => onShow({ kind: 'stage', id, group, show: { kind: 'qr', link } })}
            >
              Show QR code
            </button>
          </Way>
        )}
      </PrintWays>
    </div>
  );
}
