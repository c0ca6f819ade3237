package org.dawnsmith.missions.internal.client;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.dawnsmith.missions.internal.Delay;
import org.dawnsmith.missions.internal.MissionRequest;
import org.dawnsmith.missions.internal.sdk.SlotRow;

/** Objects: their seeding, their use, and the monitors of damage to them. */
final class ObjectFamily {
  private static final double MISSING = -1;

  private final ClientCore core;
  private final Map<SlotRow, Prop> props = new LinkedHashMap<>();
  private final Map<SlotRow, Watch> watches = new LinkedHashMap<>();
  private final Set<String> alwaysOmitted = new HashSet<>();

  /** The few of a mission's thousands of objects that it has made interactable. */
  private final Set<SlotRow> offered = new TreeSet<>(Comparator.comparingInt(SlotRow::number));

  private static final class Prop {
    int generation;
    boolean isLoaded;

    /** Its state left it out, so it sends no report. */
    boolean isOmitted;

    boolean isPresent;
    boolean isUsable;
    boolean isUsed;
    boolean tracksOwner;
    double health = 1;

    /** What the script last asked for, which outlasts the region. */
    Optional<Boolean> wanted = Optional.empty();
  }

  private record Watch(SlotRow target, int revision) {}

  ObjectFamily(ClientCore core) {
    this.core = core;
  }

  /** Ten hits of a tenth leave nothing, although their sum is not quite 1. */
  static double remainder(double health, double hit) {
    return Math.max(0, Math.round((health - hit) * 1e6) / 1e6);
  }

  boolean isPresent(SlotRow slot) {
    return prop(slot).isPresent && core.isLoaded(slot);
  }

  boolean isUsable(SlotRow slot) {
    return isPresent(slot) && prop(slot).isUsable && !prop(slot).isUsed;
  }

  List<SlotRow> usable() {
    return offered.stream().filter(this::isUsable).toList();
  }

  Optional<SlotRow> targetOf(SlotRow monitor) {
    return Optional.ofNullable(watches.get(monitor)).map(Watch::target);
  }

  List<SlotRow> watched() {
    return watches.values().stream().map(Watch::target).distinct().toList();
  }

  Map<String, Object> describe(SlotRow slot) {
    Prop prop = prop(slot);
    return Map.of(
        "present",
        isPresent(slot),
        "usable",
        isUsable(slot),
        "used",
        prop.isUsed,
        "health",
        prop.health,
        "generation",
        (long) prop.generation);
  }

  void omitEverywhere(List<String> keys) {
    alwaysOmitted.addAll(keys);
    keys.forEach(key -> core.facts.scenery().showObject(core.sdk.slot(key), false));
  }

  void regionLoaded(Set<String> omitted) {
    for (SlotRow slot : core.sdk.slotsOf(SlotRow.OBJECT).toList()) {
      Prop prop = prop(slot);
      boolean isSeeded = !omitted.contains(slot.key()) && !alwaysOmitted.contains(slot.key());
      boolean isNew = core.isLoaded(slot) && !prop.isLoaded;
      prop.isLoaded = core.isLoaded(slot);
      if (prop.wanted.isEmpty() && !isSeeded) {
        prop.isOmitted = true;
        show(slot, false);
      } else if (isNew) {
        renew(slot, prop.wanted.orElse(true));
      }
    }
  }

  void reportAll() {
    props.keySet().forEach(this::report);
    watches.keySet().forEach(this::reportDamage);
  }

  void setActive(MissionRequest request) {
    Stream.concat(
            Stream.of(request.target()),
            request.arguments().table("with").list(String.class).stream().map(core.sdk::slot))
        .forEach(slot -> change(slot, request.arguments().is("active"), prop -> {}));
  }

  void setInteractable(MissionRequest request) {
    boolean active = request.arguments().is("active");
    offered.add(request.target());
    change(
        request.target(),
        active,
        prop -> {
          prop.isUsable = active;
          prop.tracksOwner = request.arguments().is("track_owner");
        });
  }

  void watch(MissionRequest request) {
    SlotRow monitor = request.target();
    int revision = Optional.ofNullable(watches.get(monitor)).map(Watch::revision).orElse(0) + 1;
    watches.put(monitor, new Watch(core.sdk.slot(request.arguments().text("target")), revision));
    core.agenda.after(0, monitor, () -> reportDamage(monitor));
  }

  void use(SlotRow slot) {
    prop(slot).isUsed = true;
    report(slot);
  }

  void hurt(SlotRow slot, double fraction) {
    Prop prop = prop(slot);
    prop.health = remainder(prop.health, fraction);
    if (prop.health == 0) {
      show(slot, false);
    }
    reportWithMonitors(slot);
  }

  private Prop prop(SlotRow slot) {
    return props.computeIfAbsent(slot, any -> new Prop());
  }

  private void change(SlotRow slot, boolean present, Consumer<Prop> further) {
    prop(slot).wanted = Optional.of(present);
    core.agenda.after(
        core.delay(Delay.OBJECT),
        slot,
        () -> {
          further.accept(prop(slot));
          renew(slot, present);
          reportWithMonitors(slot);
        });
  }

  private void renew(SlotRow slot, boolean present) {
    Prop prop = prop(slot);
    prop.generation++;
    prop.isOmitted = false;
    prop.isUsed = false;
    prop.health = 1;
    show(slot, present);
  }

  private void show(SlotRow slot, boolean present) {
    prop(slot).isPresent = present;
    core.facts.scenery().showObject(slot, present);
  }

  private void reportWithMonitors(SlotRow slot) {
    report(slot);
    watches.keySet().stream()
        .filter(monitor -> targetOf(monitor).equals(Optional.of(slot)))
        .forEach(this::reportDamage);
  }

  private void report(SlotRow slot) {
    Prop prop = prop(slot);
    if (prop.generation > 0 && !prop.isOmitted) {
      core.report(
          new Reading.OfObject(
              slot, prop.generation, prop.isPresent, prop.isUsable, prop.isUsed, prop.tracksOwner));
    }
  }

  private void reportDamage(SlotRow monitor) {
    Watch watch = Objects.requireNonNull(watches.get(monitor));
    Prop prop = prop(watch.target);
    double health = prop.isPresent || prop.health == 0 ? prop.health : MISSING;
    core.report(new Reading.OfDamage(monitor, health, MISSING, watch.revision));
  }
}
