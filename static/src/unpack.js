// The bundler copies unpack.js into the page's loader. It undoes static/internal/pack, which describes the format.
function unpack(packed) {
  const section = (name) => new Uint8Array(WebAssembly.Module.customSections(packed, name)[0]);
  const [text, rest, size] = ["text", "rest", "size"].map(section);
  const series = ["resumes", "jumps", "cases"].map((name) => ({ steps: section(name), at: 0, last: 0 }));
  const bytes = new Uint8Array(new DataView(size.buffer).getUint32(0, true));
  const [firstSeries, cases, open, close, branch, escape] = [0xf9, 0xfb, 0xfc, 0xfd, 0xfe, 0xff];
  let length = 0;
  let depth = 0;

  // LEB128. A number that is read as signed has one bit less in its last byte.
  function write(number, lastByteLimit) {
    for (; number >= lastByteLimit; number >>>= 7) bytes[length++] = number | 0x80;
    bytes[length++] = number;
  }
  function next(numbers) {
    let step = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      const byte = numbers.steps[numbers.at++];
      step |= (byte & 0x7f) << shift;
      more = byte > 0x7f;
    }
    return (numbers.last += (step >>> 1) ^ -(step & 1));
  }

  for (let at = 0; at < text.length; at++) {
    const byte = text[at];
    if (byte < firstSeries) bytes[length++] = byte;
    else if (byte === open) depth++;
    else if (byte === close) depth--;
    else if (byte === branch) write(depth - text[++at], 0x80);
    else if (byte === escape) bytes[length++] = text[++at];
    else if (byte !== cases) write(next(series[byte - firstSeries]), 0x40);
    else for (let left = next(series[2]); left > 0; left--) write(next(series[2]), 0x80);
  }
  bytes.set(rest, length);
  return bytes;
}
