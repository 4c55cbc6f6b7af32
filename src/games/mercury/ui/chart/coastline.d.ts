/** Made by src/build/coastline.ts, and read by `readShores`. */
declare module 'virtual:coastline' {
  const rings: readonly (readonly number[])[];
  export default rings;
}
