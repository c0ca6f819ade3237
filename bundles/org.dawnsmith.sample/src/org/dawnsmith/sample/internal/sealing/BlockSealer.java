package org.dawnsmith.sample.internal.sealing;

import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.BlockCodec;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.internal.codecs.BlockDecoder;
import org.dawnsmith.packages.internal.files.BlockRecord;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageHeader;
import org.dawnsmith.packages.internal.files.PackageTables;
import org.dawnsmith.packages.internal.files.Placement;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * Writes the generations of a package again with compressed and encrypted blocks, so that reading
 * the large sample takes the steps that reading a real game does. The keys are made up.
 */
public final class BlockSealer {
  private static final byte[] KEY = ascii("Farrowmark's key");
  private static final byte[] NONCE = ascii("sample nonce");
  private static final int ENCRYPTED = BlockDecoder.flagOf(BlockDecoder.AES_GCM);
  private static final int COMPRESSED = BlockDecoder.flagOf(SampleDeflateCodec.ID);
  private static final int GCM_TAG_SIZE = 16;
  private static final int SECTOR = 0x800;

  /** The new records of the package's blocks so far, which later generations inherit. */
  private final List<byte[]> records = new ArrayList<>();

  private BlockSealer() {}

  /** Rewrites every package of a game whose blocks are plain, and adds the key file. */
  public static void seal(GameFiles game, IProgressMonitor monitor) {
    var packages =
        SafeFiles.list(game.packages()).stream()
            .map(PackageFile::open)
            .sorted(Comparator.comparingInt(file -> file.header().patch()))
            .collect(Collectors.groupingBy(file -> file.header().packageId()));
    List<List<PackageFile>> generations = List.copyOf(packages.values());
    Parallel.forEach(
        generations.size(),
        monitor,
        index -> generations.get(index).forEach(new BlockSealer()::rewrite));
    SafeFiles.LOCAL.replace(
        game.keyFile(),
        new TagEditor(60)
            .put(0, ascii("SRPKKEYS"))
            .put32(8, 1)
            .put32(12, PackageHeader.GAME_BUILD)
            .put(16, KEY)
            .put(32, KEY)
            .put(48, NONCE)
            .toArray());
  }

  private void rewrite(PackageFile file) {
    PackageHeader header = file.header();
    PackageTables tables = file.tables();
    int metadataAt = (int) header.u32(PackageHeader.METADATA_REGION);
    int blocksAt = TagEditor.align(metadataAt + tables.region().length(), SECTOR);
    TagEditor sealed = TagData.wrap(Tag.NONE, file.read(0, blocksAt, "its tables")).edit();
    TagEditor metadata = tables.region().edit();
    int[] used = usedBytes(tables);
    try {
      for (int index = 0; index < used.length; index++) {
        BlockRecord block = tables.block(index);
        if (index == records.size()) {
          records.add(append(block, file.read(block.offset(), used[index], "a block"), sealed));
        }
        metadata.put(block.at(), records.get(index));
      }
      sealed
          .put(metadataAt, metadata.toArray())
          .put(PackageHeader.METADATA_REGION + 8, sha1(metadata.toArray()));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every Java runtime has AES-GCM and SHA-1", e);
    }
    int footerAt = sealed.append(SECTOR, SECTOR);
    sealed
        .put(footerAt, file.read(header.u32(PackageHeader.FOOTER_OFFSET), SECTOR, "its footer"))
        .put32(PackageHeader.FOOTER_OFFSET, footerAt)
        .put32(PackageHeader.FILE_SIZE, sealed.length());
    SafeFiles.LOCAL.replace(file.path(), sealed.toArray());
  }

  /** How far the entries reach into each block. */
  private static int[] usedBytes(PackageTables tables) {
    var used = new int[tables.blockCount()];
    Arrays.fill(used, 1);
    for (int entry = 0; entry < tables.entryCount(); entry++) {
      Placement placement = tables.placement(entry);
      int block = placement.block();
      for (long end = placement.offset() + placement.size();
          end > 0;
          end -= BlockCodec.BLOCK_SIZE) {
        used[block] = Math.max(used[block], (int) Math.min(end, BlockCodec.BLOCK_SIZE));
        block++;
      }
    }
    return used;
  }

  /** Adds the block to the file, and returns its new record. */
  private static byte[] append(BlockRecord block, byte[] plain, TagEditor file)
      throws GeneralSecurityException {
    byte[] packed = SampleDeflateCodec.deflate(plain);
    byte[] encrypted = cipher(block.packageId()).doFinal(packed);
    byte[] stored = Arrays.copyOf(encrypted, packed.length);
    int at = file.append(stored.length, SECTOR);
    file.put(at, stored);
    return new TagEditor(BlockRecord.SIZE)
        .put32(0, at)
        .put32(4, stored.length)
        .put16(8, block.patch())
        .put16(10, ENCRYPTED | (packed.length < plain.length ? COMPRESSED : 0))
        .put(12, sha1(stored))
        .put(32, Arrays.copyOfRange(encrypted, stored.length, stored.length + GCM_TAG_SIZE))
        .toArray();
  }

  private static Cipher cipher(int packageId) throws GeneralSecurityException {
    byte[] nonce = NONCE.clone();
    nonce[0] ^= (byte) (packageId >> 8);
    nonce[1] = (byte) 0xF9;
    nonce[11] ^= (byte) packageId;
    Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
    cipher.init(
        Cipher.ENCRYPT_MODE,
        new SecretKeySpec(KEY, "AES"),
        new GCMParameterSpec(8 * GCM_TAG_SIZE, nonce));
    return cipher;
  }

  private static byte[] sha1(byte[] bytes) throws GeneralSecurityException {
    return MessageDigest.getInstance("SHA-1").digest(bytes);
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }
}
