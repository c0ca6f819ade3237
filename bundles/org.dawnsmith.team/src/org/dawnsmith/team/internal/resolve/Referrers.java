package org.dawnsmith.team.internal.resolve;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.team.internal.git.IncomingWork;
import org.dawnsmith.team.internal.git.IncomingWork.Work;
import org.dawnsmith.team.internal.merge.ManifestItems;
import org.dawnsmith.team.internal.resolve.Mentions.Mention;

/** Finds what in a project names a tag, and would so lose its meaning if the tag changed. */
record Referrers(Workspace workspace, Tag tag) {
  /** A clause for each referrer, and for each payload that cannot be read to tell. */
  List<String> in(ManifestItems ours, ManifestItems theirs) {
    var values = new LinkedHashSet<Object>();
    Stream.of(ours, theirs).forEach(facts -> facts.forEach((item, value) -> values.add(value)));
    var clauses = new LinkedHashSet<String>();
    for (Object value : values) {
      if (value instanceof ObjectEdit edit && Objects.equals(edit.model(), tag)) {
        clauses.add(edit.key() + " shows " + tag);
      } else if (value instanceof ConfigBinding binding && tag.equals(binding.tag())) {
        clauses.add("the setting " + Texts.quote(binding.key()) + " is bound in " + tag);
      }
    }
    var mentions = new Mentions(workspace, tag);
    var owners = new HashSet<String>();
    for (Mention mention : mentions.in(values)) {
      if (owners.add(mention.owner())) {
        clauses.add(mention.words());
      }
    }
    // The driver makes the placements and bindings of later commits follow, but not these.
    if (workspace.incoming().orElse(null) instanceof IncomingWork incoming) {
      for (Work work : incoming.waiting()) {
        for (Mention mention : mentions.madeBy(work, incoming)) {
          if (owners.add(mention.owner())) {
            clauses.add(mention.words() + " in a commit that is still to be replayed");
          }
        }
      }
    }
    return List.copyOf(clauses);
  }
}
