package org.dawnsmith.ui.assets.internal.editor;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.operations.FileReplacement;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.scene.geometry.Texture;
import org.dawnsmith.textures.internal.Bitmap;
import org.dawnsmith.textures.internal.DdsFile;
import org.dawnsmith.textures.internal.PngFile;
import org.dawnsmith.ui.assets.internal.browser.TagActions;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.FieldDrop;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** A texture's mips and faces, and its import and export. */
final class TexturePage extends TagPage {
  private final Combo mip;
  private final Combo face;
  private final Combo channels;
  private final Label details;
  private final Preview preview;
  private final Text file;
  private final LatestRequest reading;
  private final LatestRequest decoding;
  private Optional<Shown> shown = Optional.empty();

  /**
   * @param firstMip the largest that is installed
   */
  private record Shown(Catalog catalog, Texture texture, int firstMip) {}

  TexturePage(CTabFolder tabs, ProjectSession session) {
    super(tabs, "Texture", session);
    Composite top = Controls.bar(body(), 5);
    mip = Controls.choice(top, "Mip");
    channels = Controls.choice(top, "Channels");
    face = Controls.choice(top, "Face or slice");
    Stream.of(Preview.Channels.values()).map(Preview.Channels::label).forEach(channels::add);
    channels.select(0);
    Stream.of(mip, channels, face)
        .forEach(choice -> choice.addListener(SWT.Selection, event -> decode()));
    Controls.button(top, "Export PNG...", () -> shown.ifPresent(this::exportPng));
    Controls.button(top, "Export DDS...", () -> shown.ifPresent(this::exportDds));
    details = Controls.paragraph(Controls.bar(body(), 1));
    preview = new Preview(body());
    GridDataFactory.fillDefaults().grab(true, true).applyTo(preview.control());
    Composite bottom = Controls.bar(body(), 3);
    file = FieldDrop.on(Controls.field(bottom, "File to import"));
    file.setMessage("A PNG, JPEG or DDS file");
    file.addListener(SWT.DefaultSelection, event -> importFile());
    Controls.button(bottom, "Browse...", this::browse);
    Controls.button(bottom, "Import", this::importFile);
    reading = new LatestRequest(body());
    decoding = new LatestRequest(body());
  }

  /** Such as "256 x 256, BC1 sRGB, 9 mips". */
  static String describe(Texture texture) {
    return texture.width()
        + " x "
        + texture.height()
        + (texture.type() == Texture.Type.VOLUME
            ? " x " + texture.depth()
            : texture.type() == Texture.Type.CUBE ? " cube" : "")
        + ", "
        + texture.format().map(Object::toString).orElse("DXGI format " + texture.dxgi())
        + (texture.isSrgb() ? " sRGB" : "")
        + ", "
        + Numbers.count(texture.mipCount(), "mip")
        + (texture.streamedMips() > 0 ? " (" + texture.streamedMips() + " streamed)" : "");
  }

  @Override
  void show(LoadedTag loaded) {
    reading.start(
        new BackgroundTask<>(
                "Read texture",
                monitor -> {
                  Texture texture = Texture.read(loaded.catalog(), loaded.tag());
                  return new Shown(
                      loaded.catalog(),
                      texture,
                      texture.largestMip(loaded.catalog(), Integer.MAX_VALUE));
                })
            .onDone(this::show)
            .onRefused(this::showNothing));
  }

  private void show(Shown next) {
    Texture texture = next.texture;
    if (!shown.map(Shown::texture).equals(Optional.of(texture))) {
      mip.setItems(
          IntStream.range(0, texture.mipCount())
              .mapToObj(
                  level ->
                      "Mip " + level + ": " + texture.width(level) + " x " + texture.height(level))
              .toArray(String[]::new));
      mip.select(next.firstMip);
      face.setItems(
          IntStream.range(0, texture.images(0))
              .mapToObj(
                  image -> (texture.type() == Texture.Type.VOLUME ? "Slice " : "Face ") + image)
              .toArray(String[]::new));
      face.select(0);
      Controls.setShown(face, texture.images(0) > 1);
    }
    shown = Optional.of(next);
    decode();
  }

  private void decode() {
    shown.ifPresent(
        current -> {
          int level = mip.getSelectionIndex();
          int image = image(current.texture);
          Preview.Channels chosen = Preview.Channels.values()[channels.getSelectionIndex()];
          decoding.start(
              new BackgroundTask<>(
                      "Decode texture",
                      monitor ->
                          Preview.decode(current.catalog, current.texture, level, image, chosen))
                  .onDone(
                      picture -> {
                        preview.show(Optional.of(picture));
                        Controls.setText(details, describe(current.texture));
                        details.requestLayout();
                      })
                  .onRefused(this::showNothing));
        });
  }

  private void showNothing(Refusal refusal) {
    preview.show(Optional.empty());
    Controls.setText(
        details,
        shown.map(current -> describe(current.texture) + ". ").orElse("")
            + "No preview: "
            + refusal.getMessage());
    details.requestLayout();
  }

  private int image(Texture texture) {
    return Math.min(face.getSelectionIndex(), texture.images(mip.getSelectionIndex()) - 1);
  }

  private void browse() {
    TagActions.chooseToOpen(body().getShell(), "*.png;*.jpg;*.jpeg;*.dds;*.PNG;*.JPG;*.JPEG;*.DDS")
        .ifPresent(
            chosen -> {
              file.setText(chosen.toString());
              importFile();
            });
  }

  private void importFile() {
    if (file.getText().isBlank()) {
      browse();
      return;
    }
    try {
      Path path = TagActions.path(file.getText());
      var notes = new CopyOnWriteArraySet<String>();
      shown.ifPresent(
          current ->
              save(
                  FileReplacement.picture(
                      current.texture.tag(), face.getSelectionIndex(), path, notes::add),
                  () -> notice().inform(String.join(" ", notes))));
    } catch (Refusal refusal) {
      notice().refuse(refusal.getMessage());
    }
  }

  private void exportPng(Shown current) {
    Texture texture = current.texture;
    int level = mip.getSelectionIndex();
    int image = image(texture);
    TagActions.export(
        body().getShell(),
        session(),
        texture.tag() + ".png",
        result ->
            out ->
                PngFile.write(
                    new Bitmap(
                        texture.width(level),
                        texture.height(level),
                        texture.rgba(current.catalog, level, image)),
                    out));
  }

  private void exportDds(Shown current) {
    TagActions.export(
        body().getShell(),
        session(),
        current.texture.tag() + ".dds",
        result -> out -> DdsFile.write(current.catalog, current.texture, out));
  }
}
