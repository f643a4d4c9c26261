// Keeps what the page shares or copies in the global "shared".
() => {
  navigator.share = async (data) => {
    globalThis.shared = data;
  };
  navigator.clipboard.writeText = (text) => navigator.share({ text });
};
