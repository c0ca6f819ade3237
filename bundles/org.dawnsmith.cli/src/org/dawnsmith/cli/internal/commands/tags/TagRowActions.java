package org.dawnsmith.cli.internal.commands.tags;

import java.util.List;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.fields.internal.Field;
import org.dawnsmith.fields.internal.TagFields;
import org.dawnsmith.fields.internal.classes.Encoding;
import org.dawnsmith.fields.internal.data.RowChange;
import org.dawnsmith.fields.internal.query.QueryNode;
import org.dawnsmith.tags.internal.FieldEdits;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The actions that change the list of an array's rows. Each prints the array afterwards. */
abstract class TagRowActions extends QueryAction {
  final QueryNode findOne(CommandContext run) {
    List<QueryNode> nodes = findSome(run);
    if (nodes.size() > 1) {
      throw new Refusal("The query " + query + " names " + nodes.size() + " things; name one");
    }
    return nodes.getFirst();
  }

  static void change(CommandContext run, QueryNode array, RowChange change) {
    run.perform(new FieldEdits(classesOf(run)).changeRows(array, change, run::warn));
    TagFields saved = tagsOf(run).fields(array.tag());
    FieldOutput.print(
        run, List.of(new QueryNode(saved, saved.counterpart(array.field()).orElse(array.field()))));
  }

  /** An action on the one row that the query names. */
  abstract static class OnRow extends TagRowActions {
    abstract RowChange changeOf(int row);

    @Override
    protected void execute(CommandContext run) {
      QueryNode node = findOne(run);
      Field row = node.field();
      if (!row.isRow()) {
        throw new Refusal(row.path() + " is not a row; name one as in .rows[0]");
      }
      change(run, new QueryNode(node.fields(), row.parent().orElseThrow()), changeOf(row.row()));
    }
  }

  @Command(name = "add-row", description = "Add a row of zeros to the array that a query names.")
  static final class Add extends TagRowActions {
    @Option(names = "--at", paramLabel = "INDEX", description = "Its place. Default: the last.")
    @Nullable
    Integer index;

    @Override
    protected void execute(CommandContext run) {
      QueryNode array = findOne(run);
      int end =
          array.field().encoding() == Encoding.ARRAY ? array.fields().rowCount(array.field()) : 0;
      change(run, array, new RowChange.Insert(index instanceof Integer given ? given : end));
    }
  }

  @Command(name = "duplicate-row", description = "Put a copy of a row just after it.")
  static final class Duplicate extends OnRow {
    @Override
    RowChange changeOf(int row) {
      return new RowChange.Duplicate(row);
    }
  }

  @Command(name = "move-row", description = "Give a row another place in its array.")
  static final class Move extends OnRow {
    @Parameters(index = "1", paramLabel = "INDEX", description = "Its new place, from 0.")
    int index;

    @Override
    RowChange changeOf(int row) {
      return new RowChange.Move(row, index);
    }
  }

  @Command(name = "delete-row", description = "Take a row out of its array.")
  static final class Delete extends OnRow {
    @Override
    RowChange changeOf(int row) {
      return new RowChange.Delete(row);
    }
  }
}
