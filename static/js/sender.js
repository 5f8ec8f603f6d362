// Who is sending, and ids for what they send.

/** The id of whoever this page was rendered for, or "". */
export const user = document.body.dataset.user;

export const cookie = (name) => document.cookie.match(new RegExp(`(?:^|; )${name}=([^;]+)`))?.[1];

export function takeCookie(name) {
  const value = cookie(name);
  if (value) document.cookie = `${name}=; max-age=0; path=/`;
  return value;
}

// A name that is served over both HTTP and HTTPS has a cookie for each: see sfrpg_site/addresses.py.
export const csrfToken = () => cookie("csrftoken") ?? cookie("plain-csrftoken");

/** The token comes from the cookie and not the page, because signing in again, in another tab, changes it. */
export function sign(data) {
  if (csrfToken()) data.set("csrfmiddlewaretoken", csrfToken());
  data.set("sender", user);
  return data;
}

export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
