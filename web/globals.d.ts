interface Window {
  /** Whether boot.js has run to its end. */
  zankuBooted?: boolean;
  /** The browser's `beforeinstallprompt` event, kept for the app to offer later. */
  zankuInstallPrompt?: Event;
}

interface ReleaseFile {
  url: string;
  integrity: string;
}

/** Written into the service worker by the build. */
declare const RELEASE: { id: string; files: ReleaseFile[] };
