import { isBlank, isWorkedOn, nameOf, newDraft, type Draft } from './draft';
import { losesAnything, stretchFor, type Stretch } from './earlier-versions';
import { withText } from './edits';
import { editBetween, isAnotherList, isWornAway, startedFromText } from './same-list';
import { fingerprintOf } from './saved-list';
import {
  dropList,
  keepEarlierVersion,
  loadList,
  loadSetting,
  saveList,
  saveSetting,
  shelvedLists,
  type Shelved,
} from './shelf';

export type Change = (edit: (draft: Draft) => Draft, kind?: Stretch['kind']) => void;

export type DeskState = {
  draft: Draft;
  /** The list that an edit has just put away by starting this one. */
  putAway?: Draft;
  /** Why the last paste, file or link gave no list. */
  problem: string;
  /** Lists that the browser would not store, by id. They last until the page is closed or reloaded. */
  unsaved: ReadonlyMap<string, Draft>;
};

/** Holds the open list. Every change to a saved list goes through here, and none loses one. */
export class Desk {
  state: DeskState;
  private stretch: Stretch | undefined;
  /** The open list as this tab last saw it in storage. */
  private stored: Draft | undefined;
  private readonly listeners = new Set<() => void>();

  constructor() {
    this.stored = loadList(loadSetting('openList'));
    this.state = { draft: this.stored ?? newDraft(), problem: '', unsaved: new Map() };
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Changes what is shown, and saves nothing. */
  show(change: Partial<DeskState>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }

  /** Every list, newest first, whether or not the browser stored it. */
  lists(): Shelved[] {
    const { unsaved } = this.state;
    const savedAt = Date.now();
    return [
      ...Array.from(unsaved, ([id, draft]) => ({ id, name: nameOf(draft), savedAt, draft })),
      ...shelvedLists().filter(({ id }) => !unsaved.has(id)),
    ];
  }

  /** Opens a list from `lists()`. Looking at a list does not save it. */
  open(draft: Draft): void {
    this.stretch = undefined;
    this.stored = draft;
    this.show({ draft, putAway: undefined, problem: '' });
    saveSetting('openList', draft.id);
  }

  /** Opens and saves a new list. The one that was open stays as it was. */
  start(draft: Draft, putAway?: Draft): void {
    this.open(draft);
    this.show({ putAway });
    this.save(draft);
  }

  /** Amends the open list. */
  change: Change = (edit, kind = 'table') => {
    this.stretch = stretchFor(kind, Date.now(), this.state.draft, this.stretch);
    this.save(edit(this.state.draft));
    if (kind !== 'typing' && this.state.putAway) this.show({ putAway: undefined });
  };

  /** Takes the box's new text, as a change to the open list or as the start of another. */
  type(text: string): void {
    const { draft, putAway } = this.state;
    const edit = editBetween(draft.text, text);
    const stretch = stretchFor(edit.isPaste ? 'pasting' : 'typing', Date.now(), draft, this.stretch);
    const beforeDeleting = edit.isPaste ? this.stretch?.beforeDeleting : stretch.beforeDeleting;
    const isAnother = !stretch.isRemnant && isAnotherList(draft, text);
    const isWorn = !isAnother && !!beforeDeleting && isWornAway(beforeDeleting, text, edit);

    if (isWorn) {
      this.stretch = stretch;
      this.save(beforeDeleting);
    }
    if (isAnother || isWorn || (edit.isPaste && isBlank(draft))) {
      const left = isBlank(this.state.draft) ? putAway : this.state.draft;
      const same = this.listWithText(text, putAway);
      if (same) return this.open(same);
      this.start(startedFromText(draft, text, edit), left);
      this.stretch = { ...stretch, start: undefined, beforeDeleting: undefined, isRemnant: !edit.added };
      return;
    }
    const isRemnant = stretch.isRemnant && !edit.added;
    this.stretch = {
      ...stretch,
      isRemnant,
      beforeDeleting: edit.added || isRemnant ? undefined : (beforeDeleting ?? draft),
    };
    this.save(withText(draft, text));
  }

  /** The list that a text has already made: the one just put away, as after Ctrl+Z, or an untouched one. */
  private listWithText(text: string, putAway: Draft | undefined): Draft | undefined {
    if (!text.trim()) return undefined;
    const isPlain = (draft: Draft): boolean =>
      !isWorkedOn(draft) && Object.values(draft.choices).every((choice) => choice === undefined);
    return this.lists().find(({ id, draft }) => draft.text === text && (id === putAway?.id || isPlain(draft)))
      ?.draft;
  }

  /** Takes the copy that another tab has saved, so that our next save does not undo its work. */
  follow(): void {
    const { draft, unsaved } = this.state;
    const theirs = this.changedElsewhere();
    if (!theirs || unsaved.has(draft.id)) return;
    this.stretch = undefined;
    this.stored = theirs;
    this.show({ draft: theirs });
  }

  /** Stores a list that is not open. */
  shelve(draft: Draft, savedAt?: number): void {
    this.markSaved(draft, saveList(draft, savedAt));
  }

  /** Lets go of a list that has been deleted. */
  forget(id: string): void {
    const { draft, putAway, unsaved } = this.state;
    if (id === draft.id) this.open(newDraft());
    else if (id === putAway?.id) this.show({ putAway: undefined });
    this.show({ unsaved: new Map([...unsaved].filter(([each]) => each !== id)) });
  }

  /** Saves the open list as part of the present stretch, once whatever it would replace has been kept. */
  save(draft: Draft): void {
    // A list that was saved unread is read on opening, before any stretch has begun.
    this.stretch ??= stretchFor('pasting', Date.now(), this.state.draft);
    let isSaved = this.keepWhatIsReplaced(draft);
    if (isSaved && isBlank(draft)) dropList(draft.id);
    else isSaved &&= saveList(draft);
    if (isSaved) this.stored = draft;
    this.markSaved(draft, isSaved);
    // There is room again, so the lists that were refused are tried once more.
    if (isSaved) for (const other of this.state.unsaved.values()) if (!loadList(other.id)) this.shelve(other);
    this.show({ draft });
    saveSetting('openList', draft.id);
  }

  /** The stored copy of the open list, if it is not the one that this tab last saw. */
  private changedElsewhere(): Draft | undefined {
    const { id } = this.state.draft;
    const theirs = loadList(id);
    if (theirs?.id !== id) return undefined;
    return this.stored && fingerprintOf(theirs) === fingerprintOf(this.stored) ? undefined : theirs;
  }

  private keepWhatIsReplaced(draft: Draft): boolean {
    // A tab that was asleep can miss another tab's changes.
    const theirs = this.changedElsewhere();
    if (theirs && losesAnything(theirs, draft) && !keepEarlierVersion(theirs)) return false;
    if (!this.stretch?.start || !losesAnything(this.stretch.start, draft)) return true;
    if (!keepEarlierVersion(this.stretch.start)) return false;
    this.stretch = { ...this.stretch, start: undefined };
    return true;
  }

  private markSaved(draft: Draft, isSaved: boolean): void {
    const unsaved = new Map(this.state.unsaved);
    if (isSaved || isBlank(draft)) unsaved.delete(draft.id);
    else unsaved.set(draft.id, draft);
    this.show({ unsaved });
  }
}
