//! Numbers and text packed into the five-bit digits of a code.

use std::io::Cursor;

use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};
use unicode_normalization::UnicodeNormalization;

use super::CodeError;

pub const DIGIT_BITS: u32 = 5;
/// Moves the lower-case letters to the smallest numbers.
const LETTER_MASK: u32 = 0x60;

pub struct Writer {
    bits: BitWriter<Vec<u8>, BigEndian>,
    length: u32,
}

impl Default for Writer {
    fn default() -> Self {
        Self { bits: BitWriter::new(Vec::new()), length: 0 }
    }
}

impl Writer {
    pub fn flag(&mut self, flag: bool) {
        self.fixed(flag.into(), 1);
    }

    /// The largest number takes 65 bits.
    fn fixed(&mut self, value: u128, width: u32) {
        self.bits.write_var(width, value).expect("a value fits its width");
        self.length += width;
    }

    /// Exponential-Golomb: any number fits, and one of up to `usual` bits takes one more.
    pub fn number(&mut self, value: u32, usual: u32) {
        let raised = u128::from(value) + (1 << usual);
        self.fixed(raised, 2 * raised.ilog2() + 1 - usual);
    }

    pub fn count(&mut self, count: usize) {
        self.number(count as u32, 0);
    }

    /// Composed, so that a name has one code however its accents were typed.
    pub fn text(&mut self, text: &str) {
        self.number(text.nfc().count() as u32, 3);
        text.nfc().for_each(|c| self.number(u32::from(c) ^ LETTER_MASK, 5));
    }

    pub fn byte(&mut self, byte: u8) {
        self.fixed(byte.into(), u8::BITS);
    }

    /// The last is filled with zeros.
    pub fn digits(mut self) -> Vec<u8> {
        self.fixed(0, self.length.next_multiple_of(DIGIT_BITS) - self.length);
        let mut reader = self.into_reader();
        std::iter::from_fn(|| Some(reader.fixed(DIGIT_BITS).ok()? as u8)).collect()
    }

    fn into_reader(mut self) -> Reader {
        self.bits.byte_align().expect("a vector takes any byte");
        Reader { bits: BitReader::new(Cursor::new(self.bits.into_writer())), left: self.length }
    }
}

pub struct Reader {
    bits: BitReader<Cursor<Vec<u8>>, BigEndian>,
    left: u32,
}

impl Reader {
    pub fn new(digits: &[u8]) -> Self {
        let mut writer = Writer::default();
        digits.iter().for_each(|&digit| writer.fixed(digit.into(), DIGIT_BITS));
        writer.into_reader()
    }

    pub fn flag(&mut self) -> Result<bool, CodeError> {
        Ok(self.fixed(1)? == 1)
    }

    fn fixed(&mut self, width: u32) -> Result<u64, CodeError> {
        let too_soon = || CodeError::impossible("it ends too soon");
        self.left = self.left.checked_sub(width).ok_or_else(too_soon)?;
        self.bits.read_var(width).map_err(|_| too_soon())
    }

    pub fn number(&mut self, usual: u32) -> Result<u32, CodeError> {
        let too_large = || CodeError::impossible("a number is too large");
        for width in usual..=u32::BITS {
            if self.flag()? {
                let raised = 1 << width | self.fixed(width)?;
                return u32::try_from(raised - (1 << usual)).map_err(|_| too_large());
            }
        }
        Err(too_large())
    }

    /// A count, and then so many things. Each takes some bits, so a false count soon runs out.
    pub fn several<T, All: FromIterator<T>>(
        &mut self,
        mut read: impl FnMut(&mut Self) -> Result<T, CodeError>,
    ) -> Result<All, CodeError> {
        (0..self.number(0)?).map(|_| read(self)).collect()
    }

    pub fn text(&mut self) -> Result<String, CodeError> {
        let letters = (0..self.number(3)?).map(|_| {
            let letter = char::from_u32(self.number(5)? ^ LETTER_MASK);
            letter.ok_or_else(|| CodeError::impossible("a name is not text"))
        });
        letters.collect()
    }

    /// All that is left.
    pub fn bytes(mut self) -> Vec<u8> {
        std::iter::from_fn(|| Some(self.fixed(u8::BITS).ok()? as u8)).collect()
    }

    pub fn finish(self) -> Result<(), CodeError> {
        let is_spent = self.left < DIGIT_BITS;
        if is_spent { Ok(()) } else { Err(CodeError::impossible("it goes on after its end")) }
    }
}
