/** React 19 puts each sheet into the head once, on a server too, so that users import no CSS. */
export function Style({ name, css }: { name: string; css: string }) {
  return <style href={name} precedence="jackdaw" dangerouslySetInnerHTML={{ __html: css }} />;
}
