package org.dawnsmith.lua.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.lua.internal.values.SlotId;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.lua.internal.values.Value;

/**
 * The generated module of one scenario.
 *
 * @param key its key in the module {@code missions}
 */
public record SdkMission(String key, TableValue table) {
  /** Where a squad's members spawn. */
  public record Anchor(String squad, Vec3 position) {}

  /**
   * @param key in {@code mission.Slot}
   * @param name as it was authored
   */
  public record Slot(String key, String name, SlotId id) {}

  /** A trigger volume, with the names of the slots that it belongs to. */
  public record Volume(int registryKey, int index, List<String> names) {
    public static Optional<Volume> of(TableValue row) {
      return row.value("registry_key")
          .number()
          .flatMap(
              registry ->
                  row.value("slot_index")
                      .number()
                      .map(
                          index ->
                              new Volume(
                                  registry.intValue(),
                                  index.intValue(),
                                  values(row.value("names"))
                                      .flatMap(name -> name.string().stream())
                                      .toList())));
    }
  }

  public List<Slot> slots() {
    var slots = new ArrayList<Slot>();
    if (table.value("Slot") instanceof TableValue constants) {
      for (String slot : constants.names()) {
        String name =
            table.value("slots") instanceof TableValue rows
                    && rows.value(slot) instanceof TableValue row
                ? row.value("name").string().orElse("")
                : "";
        SlotId.of(constants.value(slot)).ifPresent(id -> slots.add(new Slot(slot, name, id)));
      }
    }
    return slots;
  }

  public List<Volume> volumes() {
    return rows(table.value("trigger_volumes")).flatMap(row -> Volume.of(row).stream()).toList();
  }

  public List<Anchor> anchors() {
    var anchors = new ArrayList<Anchor>();
    if (table.value("squads") instanceof TableValue squads) {
      for (String squad : squads.names()) {
        Value points =
            squads.value(squad) instanceof TableValue row ? row.value("anchors") : Value.UNKNOWN;
        rows(points)
            .map(
                point ->
                    Vec3.of(coordinate(point, "x"), coordinate(point, "y"), coordinate(point, "z")))
            .filter(Vec3::isFinite)
            .forEach(position -> anchors.add(new Anchor(squad, position)));
      }
    }
    return anchors;
  }

  /** The keys of {@code mission.states}, in the scenario's order. */
  public List<String> states() {
    return table.value("states") instanceof TableValue states ? states.names() : List.of();
  }

  private static double coordinate(TableValue point, String axis) {
    return point.value(axis).number().map(Number::doubleValue).orElse(Double.NaN);
  }

  private static Stream<Value> values(Value list) {
    return list instanceof TableValue table
        ? table.entries().values().stream().map(TableValue.Entry::value)
        : Stream.empty();
  }

  private static Stream<TableValue> rows(Value list) {
    return values(list).filter(TableValue.class::isInstance).map(TableValue.class::cast);
  }
}
