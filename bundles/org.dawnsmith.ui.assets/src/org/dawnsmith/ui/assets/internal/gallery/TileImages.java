package org.dawnsmith.ui.assets.internal.gallery;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.browsing.internal.pictures.Thumbnails;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.textures.internal.Bitmap;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.widgets.Control;

/**
 * The thumbnails of one gallery. It has those made that are in sight, a few at a time, so scrolling
 * past a million assets draws none of them. After an edit the old picture shows until the new one
 * is there.
 */
final class TileImages {
  private static final int BATCH = 6;

  /** Beyond those in sight. */
  private static final int KEPT = 200;

  private final Control owner;
  private final LatestRequest drawing;
  private final LinkedHashMap<Tag, Optional<Image>> images = new LinkedHashMap<>(16, 0.75f, true);
  private final Set<Tag> current = new HashSet<>();
  private Optional<Thumbnails> source = Optional.empty();
  private boolean isDrawing;

  TileImages(Control owner) {
    this.owner = owner;
    drawing = new LatestRequest(owner);
    owner.addDisposeListener(event -> keep(0));
  }

  static ImageData imageData(Bitmap bitmap) {
    var palette = new PaletteData(0xFF000000, 0xFF0000, 0xFF00);
    var data =
        new ImageData(
            bitmap.width(), bitmap.height(), Integer.SIZE, palette, Integer.BYTES, bitmap.rgba());
    data.alphaData = new byte[data.width * data.height];
    for (int pixel = 0; pixel < data.alphaData.length; pixel++) {
      data.alphaData[pixel] = bitmap.rgba()[Integer.BYTES * pixel + 3];
    }
    return data;
  }

  void follow(Thumbnails next) {
    if (source.filter(old -> old.baseline() == next.baseline()).isEmpty()) {
      drawing.abandon();
      isDrawing = false;
      current.clear();
      source = Optional.of(next);
    }
  }

  Optional<Image> of(Tag tag) {
    return images.getOrDefault(tag, Optional.empty());
  }

  /** Has the owner painted again when some of those that are missing have been made. */
  void request(List<Entry> inSight) {
    keep(inSight.size() + KEPT);
    List<Tag> missing =
        inSight.stream()
            .filter(entry -> Thumbnails.shows(entry) && !current.contains(entry.tag()))
            .map(Entry::tag)
            .limit(BATCH)
            .toList();
    if (isDrawing || missing.isEmpty()) {
      return;
    }
    Thumbnails thumbnails = source.orElseThrow();
    isDrawing = true;
    current.addAll(missing);
    drawing.start(
        new BackgroundTask<>(
                "Draw thumbnails",
                monitor ->
                    missing.stream()
                        .map(tag -> thumbnails.of(tag, monitor).map(TileImages::imageData))
                        .toList())
            .onDone(
                pictures ->
                    IntStream.range(0, missing.size())
                        .forEach(i -> put(missing.get(i), pictures.get(i))))
            .onEnd(
                () -> {
                  isDrawing = false;
                  owner.redraw();
                }));
  }

  private void put(Tag tag, Optional<ImageData> picture) {
    of(tag).ifPresent(Image::dispose);
    images.put(tag, picture.map(data -> new Image(owner.getDisplay(), data)));
    current.add(tag);
  }

  private void keep(int count) {
    while (images.size() > count) {
      Map.Entry<Tag, Optional<Image>> oldest = images.pollFirstEntry();
      oldest.getValue().ifPresent(Image::dispose);
      current.remove(oldest.getKey());
    }
  }
}
