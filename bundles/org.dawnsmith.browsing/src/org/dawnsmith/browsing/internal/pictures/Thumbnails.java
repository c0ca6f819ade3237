package org.dawnsmith.browsing.internal.pictures;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.dawnsmith.browsing.internal.Appearance;
import org.dawnsmith.browsing.internal.EntryKind;
import org.dawnsmith.compiler.Baseline;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.UserFolders;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.internal.cache.ScanCache;
import org.dawnsmith.scene.geometry.Texture;
import org.dawnsmith.scene.internal.world.decoding.RecordingCatalog;
import org.dawnsmith.textures.internal.Bitmap;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * Small pictures of assets as a project leaves them. That of an installed asset is kept on disk
 * with the tags that it was drawn from, and serves every project that changes none of those.
 */
public record Thumbnails(Installation game, Baseline baseline) {
  /** The longest side in pixels: twice what is shown, for smooth edges and dense screens. */
  public static final int SIDE = 160;

  private static final int TEXTURE_SIDE = 128;
  private static final Bitmap NOTHING = new Bitmap(0, 0, new byte[0]);

  private record Drawn(Bitmap picture, Set<Tag> sources) {}

  public static Thumbnails of(ProjectState state) {
    return new Thumbnails(state.game(), state.baseline());
  }

  /** Whether entries of that kind have pictures. It is quick. */
  public static boolean shows(Entry entry) {
    EntryKind kind = EntryKind.of(entry);
    return kind == EntryKind.TEXTURE
        || kind == EntryKind.MATERIAL
        || Appearance.shapeOf(entry).isPresent();
  }

  /** Empty if the asset has nothing to show, or does not decode. Not for the UI thread. */
  public Optional<Bitmap> of(Tag tag, IProgressMonitor monitor) {
    return unchanged(tag, monitor)
        .or(() -> attempt(() -> draw(baseline.catalog(), tag, monitor)))
        .filter(picture -> picture.width() > 0);
  }

  private Optional<Bitmap> unchanged(Tag tag, IProgressMonitor monitor) {
    Set<Tag> changed = baseline.catalog().overlaid();
    var cache = new ScanCache(UserFolders.cache().resolve("thumbnails"), game.packages().listing());
    return changed.contains(tag)
        ? Optional.empty()
        : attempt(() -> unpack(cache.get("1-" + tag, () -> pack(drawInstalled(tag, monitor)))))
            .filter(drawn -> drawn.sources.stream().noneMatch(changed::contains))
            .map(Drawn::picture);
  }

  private Drawn drawInstalled(Tag tag, IProgressMonitor monitor) {
    var recording = new RecordingCatalog(game);
    return new Drawn(draw(recording, tag, monitor), recording.used());
  }

  private static Bitmap draw(Catalog catalog, Tag tag, IProgressMonitor monitor) {
    Entry entry = catalog.entry(tag);
    if (EntryKind.of(entry) == EntryKind.TEXTURE) {
      return Skin.of(catalog, Texture.read(catalog, tag), SIDE).opaque();
    }
    Exhibit exhibit = Exhibit.read(catalog, entry, TEXTURE_SIDE);
    return exhibit.isEmpty()
        ? NOTHING
        : exhibit.draw(
            exhibit.lens(Turntable.INITIAL, SIDE, SIDE).filledWith(exhibit.surfaces()), monitor);
  }

  private static <T> Optional<T> attempt(Supplier<T> drawing) {
    try {
      return Optional.of(drawing.get());
    } catch (Refusal toldByTheAssetEditor) {
      return Optional.empty();
    }
  }

  private static ByteBuffer pack(Drawn drawn) {
    var bytes = new ByteArrayOutputStream();
    try (var out = new DataOutputStream(new DeflaterOutputStream(bytes))) {
      out.writeInt(drawn.sources.size());
      for (Tag source : drawn.sources) {
        out.writeInt(source.value());
      }
      out.writeInt(drawn.picture.width());
      out.writeInt(drawn.picture.height());
      out.write(drawn.picture.rgba());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return ByteBuffer.wrap(bytes.toByteArray());
  }

  private static Drawn unpack(ByteBuffer bytes) {
    try (var in =
        new DataInputStream(new InflaterInputStream(new ByteArrayInputStream(bytes.array())))) {
      var sources = new HashSet<Tag>();
      for (int left = in.readInt(); left > 0; left--) {
        sources.add(new Tag(in.readInt()));
      }
      return new Drawn(new Bitmap(in.readInt(), in.readInt(), in.readAllBytes()), sources);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
