/** The bytes of a file of this package. Import it as `#read-asset`, which picks the platform. */
export async function readAsset(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${url.href}: the server answered ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}
