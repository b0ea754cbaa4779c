interface Window {
  /** The first module, which download.js has asked for. */
  zankuWasm: Promise<WebAssembly.Module>;
  /** Whether boot.js has run to its end. */
  zankuBooted?: boolean;
  /** Fetches the Fluent source of a language, for the app. */
  zankuMessages?: (language: string, part: Part) => Promise<string>;
  /** Waits for the next paint, for the app. */
  zankuPainted?: () => Promise<unknown>;
  /** The browser's `beforeinstallprompt` event, kept for the app to offer later. */
  zankuInstallPrompt?: Event;
}

interface Navigator {
  /** True in an app that was added to the Home Screen of an iPhone or iPad, or to a Mac's Dock. */
  standalone?: boolean;
}

/** The wasm module that some messages belong to. */
type Part = "first" | "second";

interface ReleaseFile {
  url: string;
  integrity: string;
}

/** Written into the service worker by the build. */
declare const RELEASE: { id: string; page: string; files: ReleaseFile[] };

/** Written into crash.js by the build: each `locales/LANGUAGE/crash.ftl`, by language and then by id. */
declare const MESSAGES: Record<string, Record<string, string>>;

/** Written into boot.js by the build: the files of messages, by language. */
declare const LANGUAGE_FILES: Record<string, Record<Part, ReleaseFile>>;

/** Written into split.js by the build. */
declare const SECOND_MODULE: ReleaseFile;

/** Written into first-screen.js by the build: the messages that index.html names, by language and then by id. */
declare const WORDS: Record<string, Record<string, string>>;

/** Written into first-screen.js by the build: the HTML of the question as `en`, and of a verdict as `en-2000`. The worker's page has none. */
declare const SCREENS: Record<string, string>;
