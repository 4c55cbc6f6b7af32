declare module 'virtual:thinking-worker' {
  const address: string;
  export default address;
}
