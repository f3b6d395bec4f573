import { minify_sync } from "terser";

/** Properties that never leave steplab.js: those of a Plan, a Layout, a Frame and a Request. */
const INNER = `lanes parts shared hint layout narrow padding above between below laneColumns sceneHeight captionLines
  readoutLines hintLines controlColumns element send resolve reject timer`;

/** Every visitor to a page with a figure downloads the element, and terser makes it smaller than esbuild does. */
export function squeeze(element: string): string {
  const { code = "" } = minify_sync(element, {
    ecma: 2020,
    compress: { passes: 3, hoist_funs: true, unsafe_arrows: true, unsafe: true, pure_getters: true },
    mangle: { properties: { builtins: true, regex: new RegExp(`^(${INNER.split(/\s+/).join("|")})$`) } },
  });
  return code;
}
