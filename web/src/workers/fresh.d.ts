/** See `freshModules` in plugins/scripts.js. */
declare module "*/serve?fresh" {
  export default function fresh(): typeof import("./serve");
}
