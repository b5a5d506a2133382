"""The league: a table of the results in a group chat.

`files` opens the chats, `text_chats` and `exports` turn them into messages, `players` says who is
who, `standings` scores the results, and `view` draws them.
"""
