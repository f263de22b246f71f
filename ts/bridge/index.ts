export { nativeModule } from "./host";

/** State that lives in Rust for as long as this value does. */
export interface NativeState {
  readonly nativeState: unique symbol;
}
