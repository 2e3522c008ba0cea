// Having the browser open an image: the site's Python has no library for that.

// Of 4 bytes each. A phone's screen fits as it is, and the reader needs no more.
const MOST_PIXELS = 4_000_000;

/**
 * The file's type, and its width and height if the browser finds them. An image that is never drawn is not decoded.
 * Only the page can ask this; a worker has no `Image`.
 * @param {Blob} file
 */
export async function headerOf(file) {
  const image = new Image();
  const size = await new Promise((resolve) => {
    image.onload = () => resolve([image.naturalWidth, image.naturalHeight]);
    image.onerror = () => resolve(null);
    image.src = URL.createObjectURL(file);
  });
  URL.revokeObjectURL(image.src);
  return { type: file.type, size };
}

/**
 * Upright as its EXIF says, and with its colours as they are stored, which is how a server takes them.
 * @param {Blob} file
 * @returns {Promise<ImageData | undefined>} Nothing if the browser cannot decode it.
 */
export async function decode(file) {
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" }).catch(() => undefined);
  if (!bitmap) return undefined;
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.floor(side * scale)));
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (context) context.imageSmoothingQuality = "high";
  context?.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context?.getImageData(0, 0, width, height);
}
