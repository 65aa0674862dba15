// The share target. The service worker receives the form, and leaves it in a cache for the page.
export const SHARE_ACTION = "share";
export const SHARE_FIELDS = { text: "text", url: "url", files: "files" };

const CACHE = "jackdaw-shared";

export async function leaveShared(form: FormData): Promise<void> {
  await (await caches.open(CACHE)).put(SHARE_ACTION, new Response(form));
}

export async function takeShared(): Promise<string | File[] | null> {
  const form = await (await caches.match(SHARE_ACTION, { cacheName: CACHE }))?.formData();
  if (!form) return null;
  await caches.delete(CACHE);
  const files = form
    .getAll(SHARE_FIELDS.files)
    .filter((file): file is File => file instanceof File && file.size > 0);
  const texts = [form.get(SHARE_FIELDS.url), form.get(SHARE_FIELDS.text)].filter(
    (text) => typeof text === "string",
  );
  return files.length > 0 ? files : (texts.find((text) => text.trim()) ?? null);
}
