// Who is sending, and ids for what they send.

/** The id of whoever this page was rendered for, or "". */
export const user = document.body.dataset.user;

export const cookie = (name) => document.cookie.match(new RegExp(`(?:^|; )${name}=([^;]+)`))?.[1];

export function takeCookie(name) {
  const value = cookie(name);
  if (value) document.cookie = `${name}=; max-age=0; path=/`;
  return value;
}

/** The token comes from the cookie and not the page, because signing in again, in another tab, changes it. */
export function sign(data) {
  if (cookie("csrftoken")) data.set("csrfmiddlewaretoken", cookie("csrftoken"));
  data.set("sender", user);
  return data;
}

export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
