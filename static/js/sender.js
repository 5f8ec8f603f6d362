/** From the cookie and not the page, because signing in again, in another tab, changes it. */
export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];
