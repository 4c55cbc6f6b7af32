/** Made by build/coastline.ts, and read by `readCoastline`. */
declare module 'virtual:coastline' {
  const coastline: string;
  export default coastline;
}

/** The address of render/worker.ts, once built. */
declare module 'virtual:chart-worker' {
  const address: string;
  export default address;
}
