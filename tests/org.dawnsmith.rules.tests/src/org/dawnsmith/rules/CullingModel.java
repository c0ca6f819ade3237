package org.dawnsmith.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/**
 * What the game would draw of every map, by its table of culling modes. It reads plain bytes, and
 * searches id maps bucket by bucket, so that it shares no logic with the rules.
 */
public final class CullingModel {
  private final Catalog game;
  private final List<Drawn> drawn = new ArrayList<>();

  /** What decides whether a row is in view. */
  public enum Culling {
    TOME,
    OWN_BOX,
    TABLE_BOX
  }

  /**
   * One row under one placement.
   *
   * @param mark the row's ambient occlusion offset, which {@link StaticScene} makes unique
   * @param box what it is culled by, in table space; for a tome, its own box
   */
  public record Drawn(
      Tag bubble,
      Pose placement,
      int mark,
      Tag mesh,
      int flags,
      Pose pose,
      Culling culling,
      Box box) {}

  private CullingModel(Catalog game) {
    this.game = game;
  }

  public static List<Drawn> draw(Catalog game) {
    var model = new CullingModel(game);
    for (Tag root : game.ofClass(0x808091DE)) {
      model.children(root, 0x10, 16).forEach(model::drawBubble);
    }
    return model.drawn;
  }

  private void drawBubble(Tag bubble) {
    var ids = new HashSet<Long>();
    var owners = new ArrayList<Map.Entry<Tag, Pose>>();
    for (Tag container : children(game.read(bubble).tagAt(8), 8, 16)) {
      for (Tag member : children(container, 0x28, 4)) {
        TagData list = game.read(member);
        for (int row : list.array(8, 0x90).offsets()) {
          int payload = row + 0x78 + (int) list.i64(row + 0x78);
          if (list.i32(payload - 4) == 0x80807246) {
            ids.addAll(presentIds(game.read(list.tagAt(payload + 0x10))));
          } else if (list.i32(payload - 4) == 0x808071B3) {
            owners.add(Map.entry(list.tagAt(payload + 0x10), list.pose(row + 0x10)));
          }
        }
      }
    }
    owners.forEach(owner -> drawOwner(bubble, game.read(owner.getKey()), owner.getValue(), ids));
  }

  private void drawOwner(Tag bubble, TagData owner, Pose placement, Set<Long> ids) {
    TagData table = game.read(owner.tagAt(8));
    TagData bounds = game.read(table.tagAt(0x18));
    assertEquals(table.length(), table.i64(0));
    assertEquals(table.array(0x40, 0x30).count(), table.i64(0x38));
    for (int range : table.array(0x68, 8).offsets()) {
      Tag mesh = table.tagAt(table.array(0x58, 4).offset(table.u16(range + 4)));
      for (int i = table.u16(range + 2); i < table.u16(range + 2) + table.u16(range); i++) {
        int row = table.array(0x40, 0x30).offset(i);
        Culling culling = Culling.TABLE_BOX;
        Box box = table.box(0x80);
        if (owner.u8(0x20) == 1 && owner.u8(0x21) == 1) {
          assertTrue(bounds.array(8, 0x30).isEmpty());
        } else {
          int at = bounds.array(8, 0x30).offset(i);
          culling = ids.contains(bounds.i64(at + 0x20)) ? Culling.TOME : Culling.OWN_BOX;
          box = bounds.box(at);
        }
        if (culling != Culling.OWN_BOX || owner.u8(0x20) == 0) {
          drawn.add(
              new Drawn(
                  bubble,
                  placement,
                  table.i32(row + 0x28),
                  mesh,
                  table.u16(range + 6),
                  table.pose(row),
                  culling,
                  box));
        }
      }
    }
  }

  private static List<Long> presentIds(TagData map) {
    return IntStream.of(map.array(0x20, 16).offsets())
        .filter(at -> (map.i32(at + 8) & 0x40000000) != 0)
        .filter(at -> map.i32(map.array(0x30, 4).offset(map.i32(at + 8) & 0x3FFFFFFF)) >= 0)
        .mapToObj(map::i64)
        .toList();
  }

  private List<Tag> children(Tag parent, int field, int rowSize) {
    TagData data = game.read(parent);
    return IntStream.of(data.array(field, rowSize).offsets()).mapToObj(data::tagAt).toList();
  }
}
