/** The address of the development server, before the path of a file in its cache of packages. */
const beforeCache = /^(https?:.*?\/)(@fs\/.*\/)?node_modules\/\.(vite|cache)\/(.*\/)?deps\/[^/]+$/;

/**
 * Returns where one of the package's files is. Up to Vite 7, the development server moves a package's script into a
 * cache and leaves the files beside it behind. It is then asked where they are, since a workspace may keep them anywhere.
 */
export async function located(beside: URL, file: string): Promise<string | URL> {
  const server = beforeCache.exec(beside.href)?.[1];
  if (server === undefined) return beside;
  const question = `${server}@id/inkling-solver/${file}?import&url`;
  const answer = (await import(/* @vite-ignore */ /* webpackIgnore: true */ question)) as { default: string };
  return new URL(answer.default, server);
}
