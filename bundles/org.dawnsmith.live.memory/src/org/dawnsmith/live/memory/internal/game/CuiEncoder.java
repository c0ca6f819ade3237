package org.dawnsmith.live.memory.internal.game;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.simulator.internal.screens.Screen;
import org.dawnsmith.simulator.internal.screens.Widget;

/** The bytes of the Cui mapping's three sections. The simulation's few screens always fit. */
final class CuiEncoder {
  private static final int VISIBLE = 0x2;

  private static final int SCREEN_COUNT = 4;
  private static final int SCREENS_TIME = 8;
  private static final int SCREENS_FLAGS = 16;
  private static final int FOCUS = 20;
  private static final int SCREEN_ROWS = 32;
  private static final int SCREEN_SIZE = 32;
  private static final int SCREEN_TAG = 4;
  private static final int SCREEN_VIEW = 8;
  private static final int SCREEN_STATE = 20;
  private static final int SCREEN_PRIORITY = 24;
  private static final int SCREEN_LAYER = 28;

  private static final int RESPONSE = 4;
  private static final int TREE_TIME = 8;
  private static final int TREE_STATUS = 16;
  private static final int TREE_COUNT = 20;
  private static final int TREE_REVISION = 28;
  private static final int TREE_HIERARCHY = 32;
  private static final int TREE_SCREEN = 36;
  private static final int TREE_VIEW = 40;
  private static final int TREE_TOTAL = 44;
  private static final int TREE_ROWS = 64;
  private static final int ROW_SIZE = 56;
  private static final int ROW_FLAGS = 24;
  private static final int ROW_TEXT_HASH = 28;
  private static final int ROW_VISIBILITY = 32;
  private static final int ROW_AREA = 36;
  private static final int ROW_SLOTS_READ_AND_WIDGET = 1 | 4;
  private static final int ROW_TEXT = 2;

  private static final int DETAIL_SIZE = 640;
  private static final int DETAIL_STATUS = 8;
  private static final int DETAIL_FLAGS = 12;
  private static final int DETAIL_TIME = 16;
  private static final int DETAIL_NODE = 24;
  private static final int CHILD_COUNT = 54;
  private static final int SLOTS = 56;
  private static final int VISIBILITY_SLOT = 6;
  private static final int TEXT_HASH = 96;
  private static final int TEXT_LENGTH = 106;
  private static final int TEXT = 112;
  private static final int LONGEST_TEXT = 256;
  private static final int TEXT_WIDGET_AND_COPIED = 1 | 4;
  private static final int SLOTS_READ = 2;
  private static final int TEXT_TRUNCATED = 8;

  private CuiEncoder() {}

  static void screens(FieldWriter section, List<Screen> open, long now) {
    section
        .u32(SCREEN_COUNT, open.size())
        .u64(SCREENS_TIME, now)
        .u32(SCREENS_FLAGS, 0)
        .u32(FOCUS, GameChannel.NONE)
        .u32(FOCUS + 4, GameChannel.NONE);
    for (int index = 0; index < open.size(); index++) {
      Screen screen = open.get(index);
      section
          .u32(FOCUS + 4 * screen.layer(), index)
          .at(SCREEN_ROWS + index * SCREEN_SIZE)
          .zero(0, SCREEN_SIZE)
          .u32(0, screen.tag())
          .u32(SCREEN_TAG, screen.tag())
          .u32(SCREEN_VIEW, screen.viewHash())
          .u32(SCREEN_STATE, VISIBLE)
          .u32(SCREEN_PRIORITY, -1)
          .u8(SCREEN_LAYER, screen.layer());
    }
  }

  static void tree(
      FieldWriter section, int response, Optional<Screen> found, int revision, long now) {
    section
        .zero(RESPONSE, TREE_ROWS - RESPONSE)
        .u32(RESPONSE, response)
        .u64(TREE_TIME, now)
        .u32(TREE_STATUS, found.isPresent() ? EditorQuestion.COMPLETE : EditorQuestion.ABSENT)
        .u32(TREE_REVISION, revision);
    found.ifPresent(
        screen -> {
          int count = screen.widgets().size();
          section
              .u32(TREE_COUNT, count)
              .u32(TREE_HIERARCHY, screen.tag())
              .u32(TREE_SCREEN, screen.tag())
              .u32(TREE_VIEW, screen.viewHash())
              .u32(TREE_TOTAL, count);
          for (int index = 0; index < count; index++) {
            Widget widget = screen.widgets().get(index);
            FieldWriter row = section.at(TREE_ROWS + index * ROW_SIZE);
            node(row, screen, widget, widget.parent());
            row.u32(
                    ROW_FLAGS,
                    ROW_SLOTS_READ_AND_WIDGET | FieldWriter.flag(widget.isText(), ROW_TEXT))
                .u32(ROW_TEXT_HASH, textHash(widget))
                .f32(ROW_VISIBILITY, widget.visible() ? 1 : 0);
            area(row.at(ROW_AREA), widget.area());
          }
        });
  }

  static void detail(
      FieldWriter section, int response, Optional<Screen> found, int nodeId, long now) {
    section
        .zero(RESPONSE, DETAIL_SIZE - RESPONSE)
        .u32(RESPONSE, response)
        .u32(DETAIL_STATUS, EditorQuestion.ABSENT)
        .u64(DETAIL_TIME, now);
    found.ifPresent(
        screen ->
            IntStream.range(0, screen.widgets().size())
                .filter(index -> screen.widgets().get(index).nodeId() == nodeId)
                .findFirst()
                .ifPresent(index -> describe(section, screen, index)));
  }

  private static void describe(FieldWriter section, Screen screen, int index) {
    Widget widget = screen.widgets().get(index);
    int length = Math.min(widget.text().length(), LONGEST_TEXT);
    node(
        section.at(DETAIL_NODE),
        screen,
        widget,
        widget.parent() < 0 ? GameChannel.NONE : screen.widgets().get(widget.parent()).nodeId());
    area(section.at(SLOTS + 4), widget.area());
    section
        .u32(DETAIL_STATUS, EditorQuestion.COMPLETE)
        .u32(
            DETAIL_FLAGS,
            SLOTS_READ
                | FieldWriter.flag(widget.isText(), TEXT_WIDGET_AND_COPIED)
                | FieldWriter.flag(length < widget.text().length(), TEXT_TRUNCATED))
        .u16(
            CHILD_COUNT,
            (int) screen.widgets().stream().filter(child -> child.parent() == index).count())
        .f32(SLOTS + 4 * VISIBILITY_SLOT, widget.visible() ? 1 : 0)
        .u32(TEXT_HASH, textHash(widget))
        .u16(TEXT_LENGTH, length)
        .copy(TEXT, widget.text().getBytes(StandardCharsets.UTF_16LE), 2 * length);
  }

  /**
   * The 24 bytes that a row and a detail share, but that a row names its parent by index and a
   * detail by id.
   */
  private static void node(FieldWriter fields, Screen screen, Widget widget, int parent) {
    fields
        .u64(0, widget.type())
        .u32(8, screen.tag())
        .u32(12, widget.nameHash())
        .u16(16, widget.nodeId())
        .u16(18, parent)
        .u32(20, FieldWriter.flag(widget.visible(), VISIBLE));
  }

  private static void area(FieldWriter fields, Widget.Area area) {
    fields.f32(0, area.x()).f32(4, area.y()).f32(8, area.width()).f32(12, area.height());
  }

  private static int textHash(Widget widget) {
    return widget.isText() ? References.nameHash(widget.text()) : 0;
  }
}
