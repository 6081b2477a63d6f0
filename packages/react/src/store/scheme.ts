/** The parts of the site's `scheme` document that are joined. The rest of the guest's takes the learner's place. */
type SchemePlace = { reached?: Record<string, string>; finished?: string[] };

/** Joins a guest's weeks of the scheme to a learner's own, so that neither loses a tick. */
export function adoptScheme(own: SchemePlace | undefined, guest: SchemePlace): SchemePlace {
  return {
    ...own,
    ...guest,
    reached: { ...own?.reached, ...guest.reached },
    finished: [...new Set([...(own?.finished ?? []), ...(guest.finished ?? [])])],
  };
}
