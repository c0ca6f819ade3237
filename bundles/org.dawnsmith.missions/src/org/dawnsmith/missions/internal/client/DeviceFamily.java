package org.dawnsmith.missions.internal.client;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.dawnsmith.missions.internal.Delay;
import org.dawnsmith.missions.internal.MissionRequest;
import org.dawnsmith.missions.internal.sdk.SlotRow;

/** Doors and other devices, each with three channels. */
final class DeviceFamily {
  private static final List<String> CHANNELS = List.of("position", "power", "lock");

  private final ClientCore core;
  private final Map<SlotRow, Map<String, Reading.Channel>> devices = new HashMap<>();
  private final Map<List<Object>, Integer> sequences = new HashMap<>();

  DeviceFamily(ClientCore core) {
    this.core = core;
  }

  Map<String, Object> describe(SlotRow slot) {
    return CHANNELS.stream()
        .collect(Collectors.toMap(name -> name, name -> (Object) valueOf(slot, name)));
  }

  void reportAll() {
    core.sdk.slotsOf(SlotRow.DEVICE).forEach(this::report);
  }

  void set(MissionRequest request) {
    SlotRow slot = request.target();
    String name = request.arguments().text("channel");
    double value = request.arguments().number("value");
    List<Object> channel = List.of(slot, name);
    var reached =
        new Reading.Channel(value, sequences.merge(channel, 1, Integer::sum), request.key());
    boolean moves =
        name.equals("position") && !request.arguments().is("snap") && value != valueOf(slot, name);
    core.agenda.cancel(channel);
    core.agenda.after(
        moves ? core.delay(Delay.DEVICE) : 0,
        channel,
        () -> {
          channels(slot).put(name, reached);
          report(slot);
        });
  }

  private double valueOf(SlotRow slot, String name) {
    return channels(slot).getOrDefault(name, Reading.Channel.AT_REST).value();
  }

  private Map<String, Reading.Channel> channels(SlotRow slot) {
    return devices.computeIfAbsent(
        slot,
        any ->
            new HashMap<>(
                CHANNELS.stream()
                    .collect(Collectors.toMap(name -> name, name -> Reading.Channel.AT_REST))));
  }

  private void report(SlotRow slot) {
    core.report(new Reading.OfDevice(slot, Map.copyOf(channels(slot))));
  }
}
