// The token is kept for this address and port alone. A cookie would go to every port.

export const authorization = (token = localStorage.token) => (token ? { Authorization: `Bearer ${token}` } : {});

export async function takeToken() {
  const given = new URLSearchParams(location.search).get("token");
  if (given === null) return;
  history.replaceState(null, "", location.pathname + location.hash);
  // An old or mistyped link must not displace a token that works.
  const answer = await fetch("/api/classes", { headers: authorization(encodeURIComponent(given)) }).catch(() => null);
  if (answer && answer.status !== 401) localStorage.token = given;
}
