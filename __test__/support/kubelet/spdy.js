// As much of a SPDY/3.1 server as a kubelet needs. Like the kubelet's, it has no flow control besides TCP's.
const { Duplex } = require("node:stream");
const zlib = require("node:zlib");

const [SYN_STREAM, SYN_REPLY, RST_STREAM, PING] = [1, 2, 3, 6];
const FIN = 1;

const uint32 = (number) => Buffer.from(new Uint32Array([number]).buffer).swap32();

/** The dictionary with which the protocol compresses headers. */
const dictionary = Buffer.concat([
  ...`options,head,post,put,delete,trace,accept,accept-charset,accept-encoding,accept-language,accept-ranges,age,allow,
authorization,cache-control,connection,content-base,content-encoding,content-language,content-length,content-location,
content-md5,content-range,content-type,date,etag,expect,expires,from,host,if-match,if-modified-since,if-none-match,
if-range,if-unmodified-since,last-modified,location,max-forwards,pragma,proxy-authenticate,proxy-authorization,range,
referer,retry-after,server,te,trailer,transfer-encoding,upgrade,user-agent,vary,via,warning,www-authenticate,method,get,
status,200 OK,version,HTTP/1.1,url,public,set-cookie,keep-alive,origin`
    .split(/,\n?/)
    .flatMap((word) => [uint32(word.length), Buffer.from(word)]),
  Buffer.from(
    "100101201202205206300302303304305306307402405406407408409410411412413414415416417502504505" +
      "203 Non-Authoritative Information204 No Content301 Moved Permanently400 Bad Request401 Unauthorized" +
      "403 Forbidden404 Not Found500 Internal Server Error501 Not Implemented503 Service Unavailable" +
      "Jan Feb Mar Apr May Jun Jul Aug Sept Oct Nov Dec 00:00:00 Mon, Tue, Wed, Thu, Fri, Sat, Sun, GMT" +
      "chunked,text/html,image/png,image/jpg,image/gif,application/xml,application/xhtml+xml,text/plain," +
      "text/javascript,publicprivatemax-age=gzip,deflate,sdchcharset=utf-8charset=iso-8859-1,utf-,*,enq=0.",
  ),
]);
const unfinished = { dictionary, finishFlush: zlib.constants.Z_SYNC_FLUSH };

function parseHeaders(block) {
  let at = 4;
  const next = () => String(block.subarray(at + 4, (at += 4 + block.readUInt32BE(at))));
  return Object.fromEntries(Array.from({ length: block.readUInt32BE(0) }, () => [next(), next()]));
}

/** Accepts an upgrade, and calls `onStream(duplex, headers)` for each stream that the peer opens. */
function acceptSPDY(socket, protocol, onStream) {
  socket.write(
    "HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: SPDY/3.1\r\n" +
      `X-Stream-Protocol-Version: ${protocol}\r\n\r\n`,
  );
  const streams = new Map();
  // All header blocks of a connection are one zlib stream.
  const blocks = [];
  let inflatedBytes = 0;

  const send = (first, flags, payload, done) =>
    socket.write(Buffer.concat([uint32(first), uint32(flags * 2 ** 24 + payload.length), payload]), () => done?.());
  const sendControl = (type, payload) => send(0x80030000 + type, 0, payload);

  function open(payload) {
    const id = payload.readUInt32BE(0);
    const deflate = blocks.length === 0 ? zlib.deflateSync : zlib.deflateRawSync;
    blocks.push(payload.subarray(10));
    const inflated = zlib.inflateSync(Buffer.concat(blocks), unfinished);
    const headers = parseHeaders(inflated.subarray(inflatedBytes));
    inflatedBytes = inflated.length;
    const stream = new Duplex({
      read: () => socket.resume(),
      write: (chunk, _, done) => send(id, 0, chunk, done),
      final: (done) => send(id, FIN, Buffer.alloc(0), done),
    });
    streams.set(
      id,
      stream.on("error", () => {}).on("close", () => socket.resume()),
    );
    sendControl(SYN_REPLY, Buffer.concat([uint32(id), deflate(uint32(0), { ...unfinished, level: 0 })]));
    onStream(stream, headers);
  }

  function receive(first, flags, payload) {
    if (first < 2 ** 31) {
      const stream = streams.get(first);
      if (!stream || stream.destroyed) return;
      if (payload.length > 0 && !stream.push(payload)) socket.pause();
      if (flags & FIN) stream.push(null);
    } else if ((first & 0xffff) === SYN_STREAM) open(payload);
    else if ((first & 0xffff) === RST_STREAM) streams.get(payload.readUInt32BE(0))?.destroy();
    else if ((first & 0xffff) === PING) sendControl(PING, payload);
  }

  let pending = Buffer.alloc(0);
  socket.on("data", (chunk) => {
    pending = Buffer.concat([pending, chunk]);
    for (let end; pending.length >= 8 && pending.length >= (end = 8 + pending.readUIntBE(5, 3));) {
      receive(pending.readUInt32BE(0), pending[4], pending.subarray(8, end));
      pending = pending.subarray(end);
    }
  });
  socket.on("close", () => streams.forEach((stream) => stream.destroy()));
}

module.exports = { acceptSPDY };
