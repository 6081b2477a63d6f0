import { useState, type ReactElement } from 'react';
import { counted } from '../../teacher/counted';
import { AskFirst } from '../AskFirst';
import { timeOf } from '../dates';
import { remember, removeCodes } from '../edits';
import type { OpenClass } from '../open-class';
import { answerFor, senderKey, type Question } from './match';
import { cluesTo, namesakeAdvice } from './sentences';
import { giveTo, WhoseWork } from './WhoseWork';

const REASONS: Record<Question['why'], string> = {
  likely: 'Who is this?',
  shared: 'This name fits more than one child. Which is it?',
  twice:
    'This week’s work has already come in for this child, from another device or under another name. Is it the same child?',
  unknown: 'This name is not on the register. Who is it?',
};

function OneQuestion({ open, question }: { open: OpenClass; question: Question }): ReactElement {
  const { sender, why, candidates } = question;
  const clues = cluesTo(open, sender);
  function remove(): void {
    void open.save(removeCodes(sender.entries.map(({ code }) => code)));
    open.tell('Removed.');
  }
  return (
    <li className="maker-row" data-part="name-question">
      <p className="maker-full">
        <b translate="no">
          <bdi>{sender.typed}</bdi>
        </b>
        {`: ${REASONS[why]} `}
        {clues && (
          <small>
            {[clues.list, timeOf(clues.at), clues.wrote.length > 0 && `wrote ${clues.wrote.join(', ')}`]
              .filter(Boolean)
              .join(' · ')}
          </small>
        )}
      </p>
      {candidates.map(({ id, name, group }) => (
        <button
          key={id}
          type="button"
          className="pill"
          onClick={() => giveTo(open, sender, id)}
        >{`It is ${name}${group ? ` (${group})` : ''}`}</button>
      ))}
      <WhoseWork open={open} sender={sender} />
      <AskFirst
        label="Not in this class"
        name={sender.typed}
        question={`Erase ${counted(sender.entries.length, 'hand-in')} from “${sender.typed}”?`}
        onErase={remove}
      />
    </li>
  );
}

/** The names to be asked about. Those that fit only one child are agreed to together. */
export function Questions({ open }: { open: OpenClass }): ReactElement | null {
  const { questions } = open.matches;
  const [doubted, setDoubted] = useState<string[]>([]);
  if (open.shown.pupils.length === 0 || questions.length === 0) return null;
  const likely = questions.flatMap(({ sender, why, candidates: [pupil] }) =>
    why === 'likely' && pupil && !doubted.includes(senderKey(sender)) ? [{ sender, pupil }] : [],
  );
  const others = questions.filter(({ sender }) => !likely.some((one) => one.sender === sender));
  const waiting = questions.reduce((sum, { sender }) => sum + sender.entries.length, 0);
  const advice = new Set(others.flatMap((question) => namesakeAdvice(question, open.shown.pupils) ?? []));
  // A guest's several weeks are several senders, and are shown as one.
  const pairs = [...new Map(likely.map((one) => [one.sender.name, one])).values()];

  function agree(): void {
    void open.save(remember(likely.map(({ sender, pupil }) => answerFor(sender, pupil.id))));
    open.tell(`${counted(pairs.length, 'name')} matched, and remembered.`);
  }

  function doubt(name: string): void {
    setDoubted([
      ...doubted,
      ...likely.filter(({ sender }) => sender.name === name).map(({ sender }) => senderKey(sender)),
    ]);
    open.tell('That name now has a question of its own, below.');
  }

  return (
    <section className="page class-questions" aria-labelledby="class-questions">
      <h3 id="class-questions">{`${counted(waiting, 'hand-in is', 'hand-ins are')} waiting for a name`}</h3>
      {likely.length > 0 && (
        <div className="class-stack">
          <p>Each of these fits only one child. Are they right? Press any that is not.</p>
          <ul className="class-chips" translate="no">
            {pairs.map(({ sender, pupil }) => (
              <li key={sender.name}>
                <button type="button" onClick={() => doubt(sender.name)}>
                  <bdi>{sender.typed}</bdi> is{' '}
                  <b>
                    <bdi>{pupil.name}</bdi>
                  </b>
                </button>
              </li>
            ))}
          </ul>
          <div>
            <button type="button" className="pill primary" onClick={agree}>
              Yes, these are right
            </button>
          </div>
        </div>
      )}
      {others.length > 0 && (
        <ul className="class-rows">
          {others.map((question) => (
            <OneQuestion key={senderKey(question.sender)} open={open} question={question} />
          ))}
        </ul>
      )}
      {[...advice].map((text) => (
        <p key={text}>
          <small>{text}</small>
        </p>
      ))}
    </section>
  );
}
