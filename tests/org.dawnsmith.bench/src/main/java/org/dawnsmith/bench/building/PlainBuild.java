package org.dawnsmith.bench.building;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.BlockCodec;

/**
 * The hashing and copying that the formats demand of a build, on all cores and with nothing else:
 * no tables, no JSON and no comparing. Merge data counts only where it is as large as the package.
 */
final class PlainBuild {
  private static final int BLOCK = BlockCodec.BLOCK_SIZE;
  private static final String DATA = "\"data\": \"";

  private PlainBuild() {}

  static void run(BigMod mod, Path out) throws IOException {
    Files.createDirectories(out);
    IntStream.range(0, mod.packages().size())
        .parallel()
        .forEach(
            number -> {
              List<byte[]> entries =
                  mod.packages().get(number).parallelStream()
                      .map(source -> load(source, mod.shape().entrySize()))
                      .toList();
              Parallel.run(
                  () -> write(entries, out.resolve(number + ".pkg")),
                  () -> hash(entries),
                  () -> hashBlocks(entries));
              if (mod.shape() == BigMod.Shape.REPLACED) {
                // It holds each stock byte that was replaced; any bytes of that size cost the same.
                Parallel.run(
                    () -> write(entries, out.resolve(number + ".merge")), () -> hash(entries));
              }
            });
  }

  /** Reads and hashes the bytes; with a delta, decodes its data, mixes that in and hashes again. */
  private static byte[] load(BigMod.Source source, int size) {
    var bytes = new byte[size];
    try (var in = new RandomAccessFile(source.file().toFile(), "r")) {
      in.seek(source.offset());
      for (int at = 0; at < size; at += BLOCK) {
        in.readFully(bytes, at, Math.min(BLOCK, size - at));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    hash(List.of(bytes));
    source
        .delta()
        .ifPresent(
            delta -> {
              mixIn(SafeFiles.read(delta, Integer.MAX_VALUE), bytes);
              hash(List.of(bytes));
            });
    return bytes;
  }

  /** At the start and not where they belong, which costs the same. */
  private static void mixIn(byte[] delta, byte[] bytes) {
    var text = new String(delta, StandardCharsets.ISO_8859_1);
    for (int at = text.indexOf(DATA); at >= 0; at = text.indexOf(DATA, at)) {
      int start = at + DATA.length();
      at = text.indexOf('"', start);
      byte[] data = Base64.getDecoder().decode(ByteBuffer.wrap(delta, start, at - start)).array();
      for (int i = 0; i < data.length; i++) {
        bytes[i] ^= data[i];
      }
    }
  }

  private static void hash(List<byte[]> pieces) {
    MessageDigest digest = Sha256.newDigest();
    pieces.forEach(digest::update);
    digest.digest();
  }

  private static void hashBlocks(List<byte[]> entries) {
    entries.parallelStream()
        .forEach(
            entry -> {
              try {
                MessageDigest.getInstance("SHA-1").digest(entry);
              } catch (NoSuchAlgorithmException e) {
                throw new IllegalStateException(e);
              }
            });
  }

  /** Writes, syncs and reads back. */
  private static void write(List<byte[]> entries, Path file) {
    try (var out = new RandomAccessFile(file.toFile(), "rw")) {
      for (byte[] entry : entries) {
        for (int at = 0; at < entry.length; at += BLOCK) {
          out.write(entry, at, Math.min(BLOCK, entry.length - at));
        }
      }
      out.getFD().sync();
      out.seek(0);
      var piece = new byte[BLOCK];
      for (long left = out.length(); left > 0; ) {
        left -= out.read(piece);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
