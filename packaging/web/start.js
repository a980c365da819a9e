// Unpacks the program that lies in the page, and starts it.
(async () => {
  try {
    const text = atob(document.getElementById("program")?.textContent ?? "");
    const packed = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]);
    const unpacked = new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
    await quarterbox({ module_or_path: await unpacked.arrayBuffer() });
  } catch (error) {
    document.getElementById("fault")?.append(
      `Quarterbox cannot start in this browser. It needs Safari 16.4, Firefox 113 or a recent Chrome. (${error})`,
    );
  }
})();
