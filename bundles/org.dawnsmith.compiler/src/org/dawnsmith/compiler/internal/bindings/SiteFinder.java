package org.dawnsmith.compiler.internal.bindings;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.compiler.internal.bindings.CuiResource.Component;
import org.dawnsmith.compiler.internal.bindings.CuiResource.Property;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.model.BindingSite;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;

/** Decides which values of a resource can be bound, and words their guards as Studio does. */
final class SiteFinder {
  private static final long FRAME = 0xAE7E6D99L;
  private static final long TEXT = 0x0CE30D0BL;
  private static final long BITMAP = 0x7D1BD221L;
  private static final long CONTAINER = 0x725AD1D887A7707BL;
  private static final Set<Long> LAID_OUT = Set.of(FRAME, TEXT, BITMAP, CONTAINER);
  private static final long AUTO_WIDTH = 0x41A;
  private static final Map<Long, String> LAYOUT_LABELS =
      Map.of(0x206L, "X", 0x207L, "Y", 0x208L, "Width", 0x209L, "Height");
  private static final int NODE_ID = 10;
  private static final int TARGET_ENDPOINT = 24;
  private static final int LONGEST_PATH = 15;

  private final CuiResource resource;
  private final TagData data;
  private final List<FoundSite> found = new ArrayList<>();

  private SiteFinder(CuiResource resource) {
    this.resource = resource;
    data = resource.data;
  }

  static List<FoundSite> find(CuiResource resource) {
    var finder = new SiteFinder(resource);
    finder.findProperties();
    for (int index = 0; index < resource.bindingRows.count(); index++) {
      try {
        finder.findComparison(index);
      } catch (Refusal malformed) {
        // As in Studio, such a row is no site and hides no other.
      }
    }
    return finder.found;
  }

  private void findProperties() {
    Map<Long, List<Integer>> nodesById =
        IntStream.of(resource.nodes.offsets())
            .boxed()
            .collect(Collectors.groupingBy(node -> (long) data.u16(node + NODE_ID)));
    for (Component component : resource.components) {
      List<Integer> nodes = nodesById.getOrDefault(component.key(), List.of());
      if (nodes.size() == 1) {
        effective(component)
            .forEach(property -> findProperty(component, data.i64(nodes.getFirst()), property));
      }
    }
  }

  /** The last direct property of each selector, in row order. */
  private static Collection<Property> effective(Component component) {
    var last = new LinkedHashMap<Long, Property>();
    component.properties().stream()
        .filter(Property::direct)
        .forEach(property -> last.putLast(property.selector(), property));
    return last.values();
  }

  private void findProperty(Component component, long nodeType, Property property) {
    int value = property.value();
    Pool pool = property.pool();
    boolean isFlag =
        nodeType == TEXT
            && property.selector() == AUTO_WIDTH
            && pool == Pool.BOOLS
            && data.u8(value) <= 1;
    boolean isLayout =
        LAID_OUT.contains(nodeType)
            && LAYOUT_LABELS.containsKey(property.selector())
            && (pool == Pool.FLOATS || pool == Pool.SCREEN_FRACTIONS)
            && Float.isFinite(data.f32(value));
    if (!isFlag && !isLayout) {
      return;
    }
    String guard =
        joined(
            "property",
            component.owner(),
            component.index(),
            component.key(),
            Numbers.hex(nodeType),
            Numbers.hex(property.selector()),
            pool.field);
    String label = isFlag ? "Auto width" : LAYOUT_LABELS.get(property.selector());
    var site =
        new BindingSite(
            BindingSite.PROPERTY,
            property.row(),
            component.owner(),
            component.index(),
            pool.field,
            Sha256.of(guard),
            isFlag ? data.u8(value) : data.i32(value),
            "Node " + component.key() + ": " + label + " (profile " + component.owner() + ")");
    found.add(new FoundSite(isFlag ? SettingType.BOOL : SettingType.FLOAT, site, value));
  }

  private void findComparison(int index) {
    int row = resource.bindingRows.offset(index);
    Transform transform = Transform.of(data, row).filter(this::isBindable).orElse(null);
    if (transform == null) {
      return;
    }
    Transform.Kind kind = transform.kind();
    String guard =
        joined(
            "comparison",
            endpoint(row),
            endpoint(row + TARGET_ENDPOINT),
            Numbers.hex(kind.recordClass),
            kind.text,
            transform.comparison());
    var site =
        new BindingSite(
            BindingSite.COMPARISON,
            row,
            -1,
            -1,
            -1,
            Sha256.of(guard),
            data.i32(transform.operand()),
            "Binding " + index + ": " + kind.text + " operand");
    found.add(
        new FoundSite(
            kind == Transform.Kind.INTEGER ? SettingType.INT : SettingType.FLOAT,
            site,
            transform.operand()));
  }

  private boolean isBindable(Transform transform) {
    return transform.kind() == Transform.Kind.INTEGER
        || transform.kind() == Transform.Kind.FLOAT
            && Float.isFinite(data.f32(transform.operand()));
  }

  /** The node, the authored node, the path's words and the selector. */
  private String endpoint(int at) {
    OptionalInt slot = data.pointer(at + 8);
    Rows path = slot.isPresent() ? resource.path(slot.getAsInt()) : new Rows(0, 0, 4);
    if (path.count() > LONGEST_PATH || data.i32(at + 20) != 0) {
      throw data.malformed(at, "the endpoint's path or selector is too long");
    }
    String pathKey =
        IntStream.concat(IntStream.of(path.offsets()), IntStream.of(at + 16))
            .map(data::i32)
            .mapToObj(Numbers::shortHex)
            .collect(Collectors.joining("/"));
    return joined(data.u16(at + 2), data.u16(at), pathKey);
  }

  private static String joined(Object... parts) {
    return Stream.of(parts).map(String::valueOf).collect(Collectors.joining("/"));
  }
}
