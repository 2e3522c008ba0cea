// Decoding an image, inside the worker: the site's Python has no library for that.

// Of 4 bytes each. A phone's screen fits as it is, and the reader needs no more.
const MOST_PIXELS = 4_000_000;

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
