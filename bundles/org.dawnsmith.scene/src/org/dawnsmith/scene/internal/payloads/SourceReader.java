package org.dawnsmith.scene.internal.payloads;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.ByteRange;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.packages.world.SlotDescriptor;
import org.dawnsmith.packages.world.TriggerRow;
import org.dawnsmith.scene.NewObject;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.PayloadContext;
import org.dawnsmith.scene.geometry.EntityModels;
import org.dawnsmith.scene.geometry.TriggerHull;
import org.dawnsmith.scene.internal.world.maps.MapWalk;
import org.dawnsmith.scene.internal.world.names.StringContainers;
import org.dawnsmith.scene.internal.world.reading.PayloadReaders;

/**
 * Reads the objects that placement tables and configs hold themselves: placement rows and trigger
 * volumes.
 */
public record SourceReader(MapWalk structure, PayloadReaders payloads) {
  private static final double ROTATION_TOLERANCE = 1e-5;

  public Consumer<PayloadContext> rowsOf(Tag source) {
    return context -> readSource(source, context);
  }

  public Consumer<PayloadContext> contentOf(PlacementRow.Payload payload, Contribution reader) {
    return context -> payloads.read(reader, payload, context);
  }

  public Consumer<PayloadContext> triggersOf(Tag entity) {
    return context -> readEntityTriggers(entity, context);
  }

  private void readSource(Tag tag, PayloadContext context) {
    TagData data = context.catalog().read(tag);
    if (context.catalog().isOfClass(tag, Classes.PLACEMENT_TABLE)) {
      List<PlacementRow> placements = PlacementRow.inTable(data);
      context.reserve(placements.size());
      placements.forEach(
          row -> addPlacement(row, LayoutIds.PLACEMENT, References.NO_NAME, context));
      Rows rows = data.array(8, PlacementRow.SIZE);
      context.posesIn(
          tag,
          rows,
          new ByteRange(PlacementRow.POSE, TagData.POSE_SIZE),
          (before, after, row) ->
              Optional.of(new PlacementRow(after.read(tag), rows.offset(row)).pose()));
      return;
    }
    for (SlotDescriptor slot : SlotDescriptor.in(data)) {
      int name = structure.slotName(slot.registryKey(), slot.slotIndex());
      context.attempt(
          () ->
              slot.rows()
                  .forEach(row -> addPlacement(row, LayoutIds.SLOT_PLACEMENT, name, context)));
    }
    addTriggers(data, context);
  }

  private void readEntityTriggers(Tag entity, PayloadContext context) {
    for (Tag config : new EntityModels(entity).configs(context.catalog())) {
      context.attempt(() -> addTriggers(context.catalog().read(config), context));
    }
  }

  /** The row's payloads. A chain that breaks is cut to its first, or to nothing. */
  public static List<PlacementRow.Payload> payloadsOf(
      PlacementRow row, Consumer<Runnable> attempt) {
    var chain = new ArrayList<PlacementRow.Payload>();
    attempt.accept(
        () -> {
          row.payload().ifPresent(chain::add);
          chain.addAll(row.payloads().stream().skip(1).toList());
        });
    chain.removeIf(payload -> payload.offset() < Integer.BYTES);
    return chain;
  }

  private void addPlacement(PlacementRow row, String layout, int slotName, PayloadContext context) {
    List<PlacementRow.Payload> chain = payloadsOf(row, context::attempt);
    boolean holder = chain.stream().anyMatch(payloads::replacesRow);
    NewObject object =
        context
            .add(holder ? ObjectKind.HOLDER : ObjectKind.PLACEMENT, row.pose())
            .key(new RowKey(row.source().tag(), layout, row.offset()))
            .named(StringContainers.isName(slotName) ? slotName : row.nameHash());
    // A probe embeds world matrices, which an edit of its row would leave behind.
    if (chain.stream()
        .anyMatch(payload -> payload.payloadClass() == Classes.REFLECTION_PROBE_PAYLOAD)) {
      object.readOnly();
    }
    if (!holder && !row.entity().isNone()) {
      object.drawing(new EntityModels(row.entity()));
    }
  }

  private void addTriggers(TagData config, PayloadContext context) {
    for (TriggerRow row : TriggerRow.in(config)) {
      NewObject object =
          context
              .add(ObjectKind.TRIGGER, new Pose(row.position(), row.rotation(), 1))
              .key(new RowKey(config.tag(), LayoutIds.TRIGGER_VOLUME, row.offset()))
              .in(NewObject.Space.WORLD)
              .named(structure.slotName(row.registryKey(), row.slotIndex()))
              .volume(row.bounds())
              .drawing(new TriggerHull(config.tag(), row.offset()));
      if (!isUpright(row.rotation()) || !row.position().isFinite()) {
        object.readOnly();
      }
    }
  }

  private static boolean isUpright(Quat q) {
    return Math.abs(q.w() - 1) <= ROTATION_TOLERANCE
        && new Vec3(q.x(), q.y(), q.z()).length() <= ROTATION_TOLERANCE;
  }
}
