package org.dawnsmith.packages;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.packages.StockPackage.noise;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.IntStream;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.dawnsmith.core.internal.ClassPathRegistry;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.ToyOodle;
import org.dawnsmith.packages.internal.EntryReader;
import org.dawnsmith.packages.internal.codecs.BlockDecoder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

public class BlockCodecsTest {
  private static final int ID = 0x45C;
  private static final Tag TAG = Tag.of(ID, 0);
  private static final byte[] PRIMARY = noise(1, 16);
  private static final byte[] ALTERNATE = noise(2, 16);
  private static final byte[] PLAIN = noise(3, 100);

  /** The base nonce is the bytes 0x10 to 0x1B; these have the package id mixed in. */
  private static final String NONCE = "14F912131415161718191A47";

  private static final String NONCE_WITH_VERSION = "143712131415161718191A47";
  private static final String NONCE_WITHOUT_VERSION = "141112131415161718191A47";

  @TempDir Path game;

  /** Reverses a block, and misbehaves for the blocks of one, two and three bytes. */
  public static final class Reversing implements BlockCodec {
    @Override
    public BlockCodec.Decoder open(GameFiles files) {
      return (bytes, block) ->
          switch (bytes.length) {
            case 1 -> throw new IllegalStateException("a bug");
            case 2 -> new byte[BLOCK_SIZE + 1];
            case 3 -> null;
            default -> reversed(bytes);
          };
    }
  }

  @ParameterizedTest
  @CsvSource({
    "2," + NONCE,
    "6," + NONCE,
    "2," + NONCE_WITH_VERSION,
    "2," + NONCE_WITHOUT_VERSION,
    "6," + NONCE_WITHOUT_VERSION,
    "10," + NONCE
  })
  void eitherKeyAndEachFormOfTheNonceDecrypts(int flags, String nonce) throws Exception {
    encrypted(PLAIN, flags, nonce, 100);
    Folders.write(game.resolve("bin/x64/Sunrise/exports/package_keys.bin"), keyFile(PRIMARY));

    assertArrayEquals(PLAIN, Installation.open(game).read(TAG).toArray());
  }

  @Test
  void aMissingOrWrongKeyFileIsNamedAndTriedAgain() throws Exception {
    Path file = encrypted(PLAIN, 2, NONCE, 100);
    Path keys = game.resolve("elsewhere.bin");
    GameFiles files = GameFiles.in(game).withKeyFile(keys);
    var installation = Installation.open(files);

    assertEquals(100, installation.entry(TAG).size());
    assertRefused(() -> installation.read(TAG), file, keys, "missing");
    for (int position : new int[] {0, 8, 12}) {
      byte[] wrong = keyFile(PRIMARY);
      wrong[position]++;
      Folders.write(keys, wrong);
      assertRefused(() -> installation.read(TAG), keys, "not a key file");
    }
    for (int length : new int[] {0, 59, 61}) {
      Folders.write(keys, Arrays.copyOf(keyFile(PRIMARY), length));
      assertRefused(() -> installation.read(TAG), keys, "60");
    }
    Folders.write(keys, keyFile(ALTERNATE));
    assertRefused(() -> Installation.open(files).read(TAG), file, "block 0", keys, "other keys");
    Folders.write(keys, keyFile(PRIMARY));
    assertArrayEquals(PLAIN, installation.read(TAG).toArray());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{'version': 19} | set client.exports.package_keys to true in bin/x64/Sunrise/settings.json",
        "{'version': 18} | set client.dump_package_keys to true",
        "{'version': 17} | update Sunrise to 0.6",
        "{'version': 18, 'client': {'dump_package_keys': true}} | is on, so start the game once",
        "{'version': 20, 'client': {'exports': {'package_keys': true}}} | is on, so start",
        "{'version': 20, 'client': {'dump_package_keys': true}} | set client.exports.package_keys",
        "{'version | package_keys (in settings version 18, client.dump_package_keys)",
        "[] | package_keys (in settings version 18, client.dump_package_keys)"
      },
      quoteCharacter = '`')
  void aMissingKeyFileNamesTheSettingThatWritesIt(String settings, String advice) throws Exception {
    encrypted(PLAIN, 2, NONCE, 100);
    Folders.write(game.resolve("bin/x64/Sunrise/settings.json"), settings.replace('\'', '"'));

    assertRefused(() -> Installation.open(game).read(TAG), advice);
  }

  @Test
  void aChangedEncryptedBlockGivesNoData() throws Exception {
    Path file = encrypted(PLAIN, 2, NONCE, 1);
    byte[] bytes = Folders.bytes(file);
    bytes[0x1000 + 99] ^= 1;
    Folders.write(file, bytes);

    assertRefused(() -> Installation.open(withKeys()).read(TAG), file, "does not decrypt");
  }

  @Test
  void oodleIsAskedForTheLargestSizeThatItGives() throws Exception {
    GameFiles files = withKeys().withOodleLibrary(toyOodle());
    for (int size : new int[] {0x40000, 0x3C000, 0x8000, 0x4000}) {
      StockPackage.holding(ID, compressed(size), 1, new byte[16], size).writeTo(game);
      assertArrayEquals(repeated(size), Installation.open(files).read(TAG).toArray());
    }

    encrypted(compressed(0x8000), 3, NONCE, 0x8000);
    assertArrayEquals(repeated(0x8000), Installation.open(files).read(TAG).toArray());

    Path file = StockPackage.holding(ID, compressed(0x4000), 1, new byte[16], 0x4001).writeTo(game);
    assertRefused(() -> Installation.open(files).read(TAG), file, "past the end");

    StockPackage.holding(ID, compressed(0x3FFF), 1, new byte[16], 1).writeTo(game);
    assertRefused(() -> Installation.open(files).read(TAG), file, "block 0", "cannot decompress");
  }

  @Test
  void aMissingOrUnloadableOodleLibraryIsNamed() throws Exception {
    Path file = StockPackage.holding(ID, compressed(0x4000), 1, new byte[16], 1).writeTo(game);
    Path library = game.resolve("bin/x64/oo2core_3_win64.dll");
    var installation = Installation.open(game);

    assertRefused(() -> installation.read(TAG), file, library, "missing");
    Folders.write(library, noise(4, 5000));
    assertRefused(() -> installation.read(TAG), file, library, "does not load");
    Path another = toyOodle("-DOodleLZ_Decompress=another");
    assertRefused(
        () -> Installation.open(GameFiles.in(game).withOodleLibrary(another)).read(TAG),
        another,
        "does not load");
  }

  @Test
  void anOutsideCodecRunsInItsDeclaredPlace() throws Exception {
    encrypted(reversed(PLAIN), 256 + 2, NONCE, 100);

    assertArrayEquals(PLAIN, readWithOutsideCodec());
  }

  @ParameterizedTest
  @CsvSource({
    "1,codec A.Reversing of com.example",
    "2,more than a block holds",
    "3,codec A.Reversing of com.example"
  })
  void aFaultyOutsideCodecIsReported(int length, String cause) {
    Path file = StockPackage.holding(ID, new byte[length], 256, new byte[16], 1).writeTo(game);

    assertRefused(this::readWithOutsideCodec, file, cause);
  }

  private byte[] readWithOutsideCodec() {
    String xml =
        """
        <plugin><extension point="org.dawnsmith.packages.blockCodecs">
          <codec id="A.Reversing" flag="256" after="AesGcm" class="%s"/>
        </extension></plugin>
        """
            .formatted(Reversing.class.getName());
    var codecs =
        Extensions.of(
            new ClassPathRegistry().add("com.example", xml).registry(), BlockDecoder.POINT);
    var installation = Installation.open(game);
    return new EntryReader(installation.packages(), new BlockDecoder(withKeys(), codecs))
        .read(installation.entry(TAG));
  }

  private Path encrypted(byte[] plain, int flags, String nonce, int entrySize) throws Exception {
    Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
    cipher.init(
        Cipher.ENCRYPT_MODE,
        new SecretKeySpec((flags & 4) == 0 ? PRIMARY : ALTERNATE, "AES"),
        new GCMParameterSpec(128, HexFormat.of().parseHex(nonce)));
    byte[] sealed = cipher.doFinal(plain);
    byte[] tag = Arrays.copyOfRange(sealed, plain.length, sealed.length);
    return StockPackage.holding(ID, Arrays.copyOf(sealed, plain.length), flags, tag, entrySize)
        .writeTo(game);
  }

  private GameFiles withKeys() {
    return GameFiles.in(game).withKeyFile(Folders.write(game.resolve("keys"), keyFile(PRIMARY)));
  }

  private static byte[] keyFile(byte[] primary) {
    return StockPackage.buffer(60)
        .put("SRPKKEYS".getBytes(StandardCharsets.US_ASCII))
        .putInt(1)
        .putInt(86657)
        .put(primary)
        .put(ALTERNATE)
        .put(HexFormat.of().parseHex("101112131415161718191A1B"))
        .array();
  }

  private Path toyOodle(String... options) {
    return ToyOodle.build(game.resolve("toy_oodle.so"), options);
  }

  private static byte[] compressed(int size) {
    return StockPackage.buffer(4 + PLAIN.length).putInt(size).put(PLAIN).array();
  }

  private static byte[] repeated(int size) {
    byte[] bytes = new byte[size];
    IntStream.range(0, size).forEach(index -> bytes[index] = PLAIN[index % PLAIN.length]);
    return bytes;
  }

  private static byte[] reversed(byte[] bytes) {
    byte[] result = new byte[bytes.length];
    IntStream.range(0, bytes.length)
        .forEach(index -> result[index] = bytes[bytes.length - 1 - index]);
    return result;
  }
}
