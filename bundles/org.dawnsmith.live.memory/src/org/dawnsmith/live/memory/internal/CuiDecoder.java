package org.dawnsmith.live.memory.internal;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.dawnsmith.live.questions.GameRequest.Answer;
import org.dawnsmith.live.questions.GameRequest.Status;
import org.dawnsmith.live.questions.Screens;
import org.dawnsmith.live.questions.Screens.Screen;
import org.dawnsmith.live.questions.WidgetDetails;
import org.dawnsmith.live.questions.WidgetTree;
import org.dawnsmith.live.questions.WidgetTree.Node;
import org.dawnsmith.packages.Tag;

/** Decodes the three sections of the Cui mapping. The numbers are offsets in a section or a row. */
final class CuiDecoder {
  static final int SCREENS = 128;
  static final Section.Rows SCREEN_ROWS = new Section.Rows(4, 32, 32, 32);
  static final int DETAIL = 1280;
  static final int DETAIL_SIZE = 640;
  static final int TREE = 1920;
  static final Section.Rows TREE_ROWS = new Section.Rows(20, 64, 56, 8192);

  /** In both the detail and the tree. */
  static final int RESPONSE = 4;

  private static final int TRUNCATED_OR_FAULTED = 1 | 2;
  private static final int NO_PARENT = 0xFFFF;

  private CuiDecoder() {}

  record ScreenList(List<Screen> rows, OptionalInt top, boolean isIncomplete) {
    private static final int FLAGS = 16;
    private static final int LOWER_FOCUS = 20;
    private static final int UPPER_FOCUS = 24;
    private static final int SCREEN = 4;
    private static final int VIEW = 8;
    private static final int PAGE = 12;
    private static final int SCREEN_FLAGS = 16;
    private static final int STATE_FLAGS = 20;
    private static final int PRIORITY = 24;
    private static final int LAYER = 28;
    private static final int ORDINAL = 29;

    static ScreenList decode(ByteBuffer data) throws Invalid {
      int count = SCREEN_ROWS.count(data, "screens");
      int[] focused =
          IntStream.of(UPPER_FOCUS, LOWER_FOCUS)
              .map(data::getInt)
              .filter(row -> row != MappingFields.NONE)
              .toArray();
      Invalid.unless(
          IntStream.of(focused).allMatch(row -> row >= 0 && row < count),
          "the focus is on no screen");
      return new ScreenList(
          IntStream.range(0, count).mapToObj(row -> screen(data, SCREEN_ROWS.offset(row))).toList(),
          IntStream.of(focused).findFirst(),
          (data.getInt(FLAGS) & TRUNCATED_OR_FAULTED) != 0);
    }

    private static Screen screen(ByteBuffer data, int at) {
      return new Screen(
          new Screens.Address(new Tag(data.getInt(at)), MappingFields.u8(data, at + ORDINAL)),
          MappingFields.tag(data, at + SCREEN),
          data.getInt(at + VIEW),
          data.getInt(at + PAGE),
          data.getInt(at + SCREEN_FLAGS),
          data.getInt(at + STATE_FLAGS),
          data.getInt(at + PRIORITY),
          MappingFields.u8(data, at + LAYER));
    }
  }

  static final class Tree {
    private static final int STATUS = 16;
    private static final int FLAGS = 24;
    private static final int TOTAL = 44;
    private static final int HIERARCHY = 8;
    private static final int NAME = 12;
    private static final int NODE = 16;
    private static final int PARENT_ROW = 18;
    private static final int STATE_FLAGS = 20;
    private static final int ROW_FLAGS = 24;
    private static final int TEXT_HASH = 28;
    private static final int SLOTS = 32;

    private static final int SLOTS_READ = 1;
    private static final int IS_TEXT = 2;
    private static final int IS_WIDGET = 4;
    private static final int VISIBLE = 2;

    private Tree() {}

    static Answer<WidgetTree> decode(ByteBuffer data) throws Invalid {
      Status status = MappingFields.status(data.getInt(STATUS));
      int count = TREE_ROWS.count(data, "widgets");
      if (status != Status.COMPLETE) {
        return Answer.without(status);
      }
      var nodes = new ArrayList<Node>(count);
      for (int row = 0; row < count; row++) {
        nodes.add(node(data, row));
      }
      return Answer.of(
          new WidgetTree(
              List.copyOf(nodes),
              data.getInt(TOTAL),
              (data.getInt(FLAGS) & TRUNCATED_OR_FAULTED) != 0));
    }

    private static Node node(ByteBuffer data, int row) throws Invalid {
      int at = TREE_ROWS.offset(row);
      int parent = row == 0 ? -1 : MappingFields.u16(data, at + PARENT_ROW);
      Invalid.unless(parent < row, "a widget comes before its parent");
      int flags = data.getInt(at + ROW_FLAGS);
      return new Node(
          MappingFields.u16(data, at + NODE),
          parent,
          data.getLong(at),
          MappingFields.tag(data, at + HIERARCHY),
          data.getInt(at + NAME),
          MappingFields.has(flags, IS_WIDGET)
              && !MappingFields.has(data.getInt(at + STATE_FLAGS), VISIBLE),
          MappingFields.has(flags, IS_TEXT)
              ? OptionalInt.of(data.getInt(at + TEXT_HASH))
              : OptionalInt.empty(),
          MappingFields.has(flags, SLOTS_READ)
              ? Optional.of(area(MappingFields.finite(data, at + SLOTS, 5)))
              : Optional.empty());
    }

    private static WidgetTree.Area area(float[] slots) {
      return new WidgetTree.Area(slots[1], slots[2], slots[3], slots[4], slots[0]);
    }
  }

  static final class Detail {
    private static final int STATUS = 8;
    private static final int FLAGS = 12;
    private static final int TYPE = 24;
    private static final int HIERARCHY = 32;
    private static final int NAME = 36;
    private static final int NODE = 40;
    private static final int PARENT_NODE = 42;
    private static final int STATE_FLAGS = 44;
    private static final int SLOT_FLAGS = 48;
    private static final int OBJECT_FLAGS = 52;
    private static final int CHILD_COUNT = 54;
    private static final int SLOTS = 56;
    private static final int SLOT_COUNT = 10;
    private static final int TEXT_HASH = 96;
    private static final int STYLE = 100;
    private static final int TEXT_SOURCE = 104;
    private static final int TEXT_STATE = 105;
    private static final int TEXT_LENGTH = 106;
    private static final int TEXT_MODE = 108;
    private static final int TEXT = 112;
    private static final int TEXT_CAPACITY = 256;

    private static final int IS_TEXT = 1;
    private static final int SLOTS_READ = 2;
    private static final int TEXT_COPIED = 4;
    private static final int TEXT_TRUNCATED = 8;

    private Detail() {}

    static Answer<WidgetDetails> decode(ByteBuffer data) throws Invalid {
      Status status = MappingFields.status(data.getInt(STATUS));
      if (status != Status.COMPLETE) {
        return Answer.without(status);
      }
      int flags = data.getInt(FLAGS);
      int parent = MappingFields.u16(data, PARENT_NODE);
      var slots = new ArrayList<Float>();
      for (float slot :
          MappingFields.finite(
              data, SLOTS, MappingFields.has(flags, SLOTS_READ) ? SLOT_COUNT : 0)) {
        slots.add(slot);
      }
      return Answer.of(
          new WidgetDetails(
              MappingFields.u16(data, NODE),
              parent == NO_PARENT ? OptionalInt.empty() : OptionalInt.of(parent),
              data.getLong(TYPE),
              MappingFields.tag(data, HIERARCHY),
              data.getInt(NAME),
              data.getInt(STATE_FLAGS),
              data.getInt(SLOT_FLAGS),
              MappingFields.u16(data, OBJECT_FLAGS),
              MappingFields.u16(data, CHILD_COUNT),
              List.copyOf(slots),
              Optional.of(caption(data, flags))
                  .filter(caption -> MappingFields.has(flags, IS_TEXT))));
    }

    private static WidgetDetails.Caption caption(ByteBuffer data, int flags) throws Invalid {
      int length =
          MappingFields.count(MappingFields.u16(data, TEXT_LENGTH), TEXT_CAPACITY, "characters");
      return new WidgetDetails.Caption(
          data.getInt(TEXT_HASH),
          data.getInt(STYLE),
          MappingFields.u8(data, TEXT_SOURCE),
          MappingFields.u8(data, TEXT_STATE),
          data.getInt(TEXT_MODE),
          MappingFields.has(flags, TEXT_COPIED)
              ? Optional.of(
                  new String(
                      data.array(), TEXT, length * Character.BYTES, StandardCharsets.UTF_16LE))
              : Optional.empty(),
          MappingFields.has(flags, TEXT_TRUNCATED));
    }
  }
}
