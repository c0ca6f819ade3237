package org.dawnsmith.ui.assets.internal.editor;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.browsing.internal.EntryKind;
import org.dawnsmith.browsing.internal.pictures.Exhibit;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.operations.MaterialEdits;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.geometry.Material;
import org.dawnsmith.scene.geometry.Texture;
import org.dawnsmith.ui.assets.internal.gallery.AssetPicker;
import org.dawnsmith.ui.assets.internal.gallery.ModelView;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.FieldDrop;
import org.dawnsmith.ui.internal.widgets.FieldSelection;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.dawnsmith.ui.internal.widgets.ScrolledPage;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/**
 * The textures that a material's pixel shader reads, each of which can be exchanged for another.
 */
final class MaterialPage extends TagPage {
  private static final int THUMBNAIL = 96;

  /** A shader has no more slots, so only a malformed material lists more. */
  private static final int MOST_SLOTS = 128;

  private final Composite list;
  private final ModelView ball;
  private final LatestRequest reading;
  private final LatestRequest modelling;
  private final Map<Integer, SlotRow> rows = new LinkedHashMap<>();

  private record Slot(int number, Tag texture, String description, Optional<ImageData> thumbnail) {}

  private final class SlotRow {
    private final Composite row = Controls.grid(list, 2);
    private final Preview preview = new Preview(row);
    private final Label description;
    private final Text field;
    private Tag texture = Tag.NONE;
    private String shownText = "";

    SlotRow(Tag material, int slot) {
      GridDataFactory.swtDefaults().hint(THUMBNAIL, THUMBNAIL).applyTo(preview.control());
      Composite right = Controls.stretched(Controls.grid(row, 4));
      description = Controls.paragraph(Controls.grid(right, 1));
      field = Controls.field(right, "Texture of slot " + slot);
      GridDataFactory.swtDefaults().hint(THUMBNAIL, SWT.DEFAULT).applyTo(field);
      Runnable apply =
          () ->
              Tag.parse(field.getText().strip())
                  .ifPresentOrElse(
                      tag ->
                          save(
                              MaterialEdits.setTexture(material, slot, tag),
                              () -> shownText = field.getText()),
                      () ->
                          notice()
                              .refuse(
                                  "Type the 8 hex digits of a texture's tag, or press Choose."));
      field.addListener(SWT.DefaultSelection, event -> apply.run());
      Stream.of(field, preview.control()).forEach(zone -> FieldDrop.on(zone, field, apply));
      Controls.button(right, "Apply", apply);
      Controls.button(
          right,
          "Choose...",
          () ->
              new AssetPicker(
                      session(),
                      "Texture of Slot " + slot,
                      EntryKind.TEXTURE,
                      texture,
                      chosen -> {
                        field.setText(chosen.toString());
                        apply.run();
                      })
                  .open());
      Controls.button(right, "Open", () -> Navigation.openTag(session(), texture));
    }

    void show(Slot slot) {
      texture = slot.texture;
      if (field.getText().equals(shownText)) {
        FieldSelection.setText(field, texture.toString());
      }
      shownText = texture.toString();
      Controls.setText(description, "Slot " + slot.number + ": " + slot.description);
      preview.show(slot.thumbnail);
      description.requestLayout();
    }
  }

  MaterialPage(CTabFolder tabs, ProjectSession session) {
    super(tabs, "Material", session);
    Composite halves = Controls.grid(body(), 2);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(halves);
    var frame = new Composite(halves, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).hint(THUMBNAIL, THUMBNAIL).applyTo(frame);
    list = new ScrolledPage(frame).content();
    ball = new ModelView(halves);
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.BEGINNING)
        .hint(2 * THUMBNAIL, 2 * THUMBNAIL)
        .applyTo(ball);
    reading = new LatestRequest(list);
    modelling = new LatestRequest(ball);
  }

  @Override
  void show(LoadedTag loaded) {
    modelling.start(
        new BackgroundTask<>(
                "Read material",
                monitor -> Exhibit.read(loaded.catalog(), loaded.entry(), ModelView.TEXTURE_SIDE))
            .onDone(exhibit -> ball.show(Optional.of(exhibit), false))
            .onRefused(toldByTheSlots -> ball.show(Optional.empty(), false)));
    reading.start(
        new BackgroundTask<>(
                "Read material",
                monitor ->
                    Material.read(loaded.catalog(), loaded.tag()).pixelTextures().stream()
                        .limit(MOST_SLOTS)
                        .map(binding -> read(loaded, binding))
                        .toList())
            .onDone(slots -> show(loaded.tag(), slots))
            .onRefused(refusal -> notice().refuse(refusal.getMessage())));
  }

  private void show(Tag material, List<Slot> slots) {
    if (!List.copyOf(rows.keySet()).equals(slots.stream().map(Slot::number).toList())) {
      rows.values().forEach(old -> old.row.dispose());
      rows.clear();
    }
    slots.forEach(
        slot ->
            rows.computeIfAbsent(slot.number, number -> new SlotRow(material, number)).show(slot));
    if (slots.isEmpty()) {
      notice().inform("This material's pixel shader reads no textures.");
    }
  }

  private static Slot read(LoadedTag loaded, Material.Binding binding) {
    Catalog catalog = loaded.catalog();
    try {
      Texture texture = Texture.read(catalog, binding.texture());
      ImageData thumbnail =
          Preview.decode(
              catalog,
              texture,
              texture.largestMip(catalog, 2 * THUMBNAIL),
              0,
              Preview.Channels.COLOUR);
      return new Slot(
          binding.slot(),
          binding.texture(),
          loaded.names().title(texture.tag()) + "\n" + TexturePage.describe(texture),
          Optional.of(thumbnail));
    } catch (Refusal refusal) {
      return new Slot(binding.slot(), binding.texture(), refusal.getMessage(), Optional.empty());
    }
  }
}
