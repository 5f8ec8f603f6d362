// An error in one of our scripts is said to be that, and not taken for a lost connection.

const showFault = () => (document.getElementById("script-fault").hidden = false);

addEventListener("error", ({ filename }) => filename?.startsWith(location.origin) && showFault());
addEventListener("unhandledrejection", showFault);
