/** Shell that leaves a process behind, for the server to end. It has `folder` in its name, and would last as long as that. */
export function straggler(folder: string): string {
  return `sh -c 'while test -d "$0"; do sleep 1; done' '${folder}' >/dev/null 2>&1 &`;
}
