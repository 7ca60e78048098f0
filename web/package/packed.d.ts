declare module "*.wasm?packed" {
  const packed: string;
  export default packed;
}
