/** Made by src/build/coastline.ts, and read by `readShores`. */
declare module 'virtual:coastline' {
  const coastline: string;
  export default coastline;
}

/** The address of paper-worker.ts, once built. */
declare module 'virtual:paper-worker' {
  const address: string;
  export default address;
}

/** The address of chart-worker.ts, once built. */
declare module 'virtual:chart-worker' {
  const address: string;
  export default address;
}
