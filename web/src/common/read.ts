/** Unlike `Blob.text`, this goes by a byte-order mark, as a page does. */
export function read(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(String(reader.result)),
      onerror: () => reject(reader.error),
    });
    reader.readAsText(file);
  });
}
