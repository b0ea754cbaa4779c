// The glue that wasm-bindgen generates at build time.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.Exports>;

export function start(): Promise<void>;
export function warm_up(): void;
