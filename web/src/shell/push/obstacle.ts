/** What this browser offers, as far as notifications go. */
export interface Abilities {
  secure: boolean;
  push: boolean;
  /** An iPhone or iPad. */
  apple: boolean;
  onHomeScreen: boolean;
  blocked: boolean;
}

export function abilities(): Abilities {
  const push = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
  return {
    secure: isSecureContext,
    push,
    // An iPad says that it is a Mac, and only its touch screen tells.
    apple: /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0,
    onHomeScreen: matchMedia("(display-mode: standalone)").matches,
    blocked: push && Notification.permission === "denied",
  };
}

/** Why notifications cannot work here, and what to do about it. */
export function obstacle({ secure, push, apple, onHomeScreen, blocked }: Abilities): string | null {
  if (!secure) {
    return "Notifications need HTTPS, and this site is on plain HTTP. Ask whoever runs it. Until then, the home page lists the games that wait for you.";
  }
  if (!push && apple && !onHomeScreen) {
    return "On an iPhone or iPad, notifications work only from the Home Screen. In Safari, tap Share, then Add to Home Screen. Open Casenight from there, and sign in with a Switch device code from Settings.";
  }
  if (!push && apple) return "Notifications need iOS 16.4 or later.";
  if (!push) {
    return "This browser has no notifications here. Try a window that is not private, or Chrome, Firefox, Safari or Edge.";
  }
  if (blocked) {
    return "This browser blocks notifications from this site. Allow them in its site settings, then reload.";
  }
  return null;
}
