// The set-ups last compared in this tab, so that the builder's Compare can add one to them.
const MOST = 4;
const key = (system) => `compared.${system}`;

export function rememberCompared(system, queries) {
  try {
    sessionStorage.setItem(key(system), JSON.stringify(queries));
  } catch {
    // Storage is blocked, so each comparison starts afresh.
  }
}

/** The query of the last comparison with one more set-up, which replaces the last if it is full. */
export function comparedWith(system, query) {
  let queries = [];
  try {
    queries = JSON.parse(sessionStorage.getItem(key(system))) ?? [];
  } catch {
    // As above.
  }
  if (!queries.includes(query)) queries = [...queries.slice(0, MOST - 1), query];
  return `?${new URLSearchParams(queries.map((each) => ["s", each]))}`;
}
