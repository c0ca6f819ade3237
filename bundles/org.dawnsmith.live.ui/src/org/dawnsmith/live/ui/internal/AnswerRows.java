package org.dawnsmith.live.ui.internal;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.live.ObjectId;
import org.dawnsmith.live.questions.GameRequest;
import org.dawnsmith.live.questions.ObjectDetails;
import org.dawnsmith.live.questions.WidgetDetails;
import org.dawnsmith.live.ui.internal.TextTable.Row;

/** The game's answers as rows of a name and a value. */
final class AnswerRows {
  private static final int DATUM_ROW = 16;
  private static final int DECIMALS = 3;

  private final List<Row<Integer>> rows = new ArrayList<>();
  private final TagNames names;

  AnswerRows(TagNames names) {
    this.names = names;
  }

  List<Row<Integer>> ofObject(GameRequest<ObjectId, ObjectDetails> request) {
    add("Handle/generation", request.target());
    valueOf(request.answer()).ifPresent(this::addObject);
    return rows;
  }

  List<Row<Integer>> ofWidget(GameRequest<WidgetDetails.Address, WidgetDetails> request) {
    add("Node", request.target().node());
    valueOf(request.answer()).ifPresent(this::addWidget);
    return rows;
  }

  /** What to say in place of an answer. */
  static String excuse(GameRequest.Status status) {
    return switch (status) {
      case PENDING -> "Waiting for the game";
      case COMPLETE -> "";
      case ABSENT -> "The game no longer has it";
      case UNAVAILABLE -> "The game cannot tell now";
    };
  }

  private <A> Optional<A> valueOf(GameRequest.Answer<A> answer) {
    if (answer.value().isEmpty()) {
      add("State", excuse(answer.status()));
    }
    return answer.value();
  }

  private void addObject(ObjectDetails object) {
    add(
        "Origin",
        object.isSpawned()
            ? "Spawned"
            : "Row " + Integer.toUnsignedString(object.entry()) + " of " + object.table());
    if (!object.entity().isNone()) {
      add("Class", names.of(object.entity()));
    }
    add("Identity", Numbers.hex(object.identity()));
    add(
        "State",
        object
            .ancestry()
            .map(chain -> chain.isPlacedAndNotHidden() ? "Placed" : "Not placed, or hidden")
            .orElse("Unknown"));
    object
        .pose()
        .ifPresent(
            pose -> {
              add("Position", Numbers.rounded(pose.position()));
              add("Rotation", Numbers.rounded(pose.rotation().toEuler()));
              add("Scale", Numbers.rounded(pose.scale(), DECIMALS));
            });
    add("Parent", object.parent().isPresent() ? Numbers.hex(object.parent().getAsInt()) : "None");
    object
        .ancestry()
        .ifPresent(
            chain -> {
              add("Root", Numbers.hex(chain.root()));
              add("Root flags", Numbers.hex(chain.rootFlags()));
              add("Chain flags", Numbers.hex(chain.chainFlags()));
            });
    object.children().forEach(child -> add("Attached", child));
    if (object.hasMoreChildren()) {
      add("Attached", "and more");
    }
    object.models().forEach(model -> add("Model", names.of(model)));
    object.datumFlags().ifPresent(flags -> add("Datum flags", Numbers.hex(flags)));
    byte[] datum = object.datum();
    for (int at = 0; at < datum.length; at += DATUM_ROW) {
      add(
          "Datum +" + Numbers.shortHex(at),
          HexFormat.ofDelimiter(" ")
              .withUpperCase()
              .formatHex(datum, at, Math.min(datum.length, at + DATUM_ROW)));
    }
  }

  private void addWidget(WidgetDetails widget) {
    widget
        .caption()
        .flatMap(WidgetDetails.Caption::text)
        .ifPresent(text -> add("Text", text + (widget.caption().orElseThrow().isCut() ? "…" : "")));
    add("Name hash", Numbers.hex(widget.nameHash()));
    add("Type", Numbers.hex(widget.typeKey()));
    add("Hierarchy", names.of(widget.hierarchy()));
    add("Parent node", widget.parent().isPresent() ? widget.parent().getAsInt() : "None");
    add("Children", widget.childCount());
    add("State flags", Numbers.hex(widget.stateFlags()));
    add("Slot flags", Numbers.hex(widget.slotFlags()));
    add("Object flags", Numbers.hex(widget.objectFlags()));
    Map<Integer, String> known =
        Map.of(1, " (x)", 2, " (y)", 3, " (width)", 4, " (height)", 6, " (visibility)");
    for (int slot = 0; slot < widget.slots().size(); slot++) {
      add(
          "Slot " + slot + known.getOrDefault(slot, ""),
          Numbers.rounded(widget.slots().get(slot), DECIMALS));
    }
    widget
        .caption()
        .ifPresent(
            caption -> {
              add("Text hash", Numbers.hex(caption.hash()));
              add("Style", Numbers.hex(caption.styleKey()));
              add(
                  "Text source, state, mode",
                  caption.source() + ", " + caption.state() + ", " + caption.mode());
            });
  }

  private void add(String name, Object value) {
    rows.add(new Row<>(rows.size(), List.of(name, value.toString())));
  }
}
