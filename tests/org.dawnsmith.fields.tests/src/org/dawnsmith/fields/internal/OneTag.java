package org.dawnsmith.fields.internal;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.fields.internal.query.PathQuery;
import org.dawnsmith.fields.internal.query.QueryNode;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** A game with one more tag, which has the example's name and key. */
record OneTag(Catalog catalog, ClassSet classes) implements TagSource {
  private static final Catalog GAME = Harbor.game();

  static OneTag of(ClassSet classes, int classId, TagData data) {
    var entry =
        new Entry(data.tag(), classId, Entry.typeInfo(8, 0), data.length(), Entry.Origin.ADDED);
    var item = new OverlayCatalog.Item(entry, data, null, List.of(Example.KEY));
    return new OneTag(new OverlayCatalog(GAME, List.of(item)), classes);
  }

  @Override
  public Optional<Tag> named(String name) {
    return Optional.of(Example.TAG).filter(tag -> name.equals("a.thing"));
  }

  @Override
  public Optional<Long> keyOf(Tag tag) {
    return catalog.keyOf(tag);
  }

  List<QueryNode> find(String query) {
    return new PathQuery(query).find(this, Progress.none());
  }
}
